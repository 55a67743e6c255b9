// A script laid out as bundlers lay one out: a table of module functions, of which a first page needs a few.
import { sum } from "../statistics.mjs";
import { page, repeat, starter, times, words } from "./parts.mjs";

const USED_ONE_IN = 5;

const weight = (n) => (n * 7) % 101;

const moduleFunction = (n) => `function(m,r){"use strict";
class S${n}{constructor(e={}){this.items${n}=e.items??[],this.label="${words(4, n)}",this.open=!1}
add(e){return this.items${n}.push({id:"i${n}-"+e,value:e*7%101,tags:["${words(1, n)}",${n}]}),this}
get total(){return this.items${n}.reduce((e,{value:t})=>e+t,0)}
async load(e){try{const t=await fetch("/api/${n}/"+encodeURIComponent(e));return t.ok?t.json():null}catch(t){throw new Error(this.label,{cause:t})}}}
function f(e,t){switch(t.type){case"open${n}":return{...e,open:!0};case"drop${n}":return{...e,items:e.items.filter(e=>e.id!==t.id)};default:return e}}
function v(e){const t=document.createElement("div");for(const[n,o]of Object.entries(e))/^on[A-Z]/.test(n)?t.addEventListener(n.slice(2),o):t.setAttribute(n,o);return t}
m.exports={reduce:f,view:v,weight:()=>new S${n}().add(${n}).total}},`;

const script = (count) => `(()=>{const modules=[${repeat(count, moduleFunction)}];
function load(id){const module={};return modules[id](module,load),module.exports}
let total=0;for(let id=0;id<modules.length;id+=${USED_ONE_IN})total+=load(id).weight();
document.getElementById("root").textContent="The modules weigh "+total+" in all"})();`;

export function bundle(scale) {
  const count = 3000 * scale;
  const total = sum(times(count / USED_ONE_IN, (index) => weight(index * USED_ONE_IN)));
  const files = {
    "/app.js": script(count),
    "/index.html": page("Dashboard", `<h1>Dashboard</h1><p id="root"></p>`, `<script defer src="/app.js"></script>`),
  };
  return { steps: [{ open: "/", expect: [`The modules weigh ${total} in all`] }], start: starter(files) };
}
