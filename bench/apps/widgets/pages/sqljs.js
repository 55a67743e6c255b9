import { $, parcels, save } from "./shared.js";

const { Database } = await initSqlJs({ locateFile: (file) => `/sql/${file}` });
const db = new Database();
db.run("create table parcels (code, port, grams)");
for (const { code, port, grams } of parcels) db.run("insert into parcels values (?, ?, ?)", [code, port, grams]);
$("run").onclick = () => save(db.exec($("query").value)[0].values.join("; "));
$("run").disabled = false;
$("state").textContent = "The database is ready";
