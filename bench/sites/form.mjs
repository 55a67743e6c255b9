import { startDemoSite } from "../../fixtures/demo/site.mjs";

export function form() {
  const steps = [
    { open: "/", expect: ["Sign up"] },
    { fill: { Email: "ada@example.com", Plan: "Team" }, press: "Create account", expect: ["ada@example.com is on the Team plan"] },
  ];
  return { steps, start: startDemoSite };
}
