import { article } from "./article.mjs";
import { bundle } from "./bundle.mjs";
import { form } from "./form.mjs";
import { hotwire } from "./hotwire.mjs";
import { react } from "./react.mjs";
import { table } from "./table.mjs";

const scalable = (make) => ({ name: make.name, ...make(1), tenfold: () => make(10) });
const fixed = (make) => ({ name: make.name, ...make() });

export const builtInSites = () => [scalable(article), scalable(table), fixed(form), fixed(hotwire), scalable(react), scalable(bundle)];
