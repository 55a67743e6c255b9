// Runs before each command of this folder: builds Lectern, and installs the packages that the commands share.
import "../build/set-up.mjs";
import { install } from "./install.mjs";

install(import.meta.dirname);
