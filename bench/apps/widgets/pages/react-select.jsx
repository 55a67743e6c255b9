import { createRoot } from "react-dom/client";
import Select from "react-select";
import { $, save } from "./shared.js";

const options = (...names) => names.map((name) => ({ value: name, label: name }));
const ports = options("Oban", "Mallaig", "Lerwick", "Leith", "Kirkwall");

createRoot($("root")).render(
  <>
    <label htmlFor="ports">Ports of call</label>
    <Select
      inputId="ports"
      isMulti
      backspaceRemovesValue={false}
      options={ports}
      defaultValue={[ports[0]]}
      onChange={(chosen) => save(chosen.map((port) => port.value).join(" and "))}
    />
    <label htmlFor="ship">Ship</label>
    <Select
      inputId="ship"
      isSearchable={false}
      options={options("Hebrides", "Clansman", "Finlaggan")}
      onChange={(ship) => save(`aboard ${ship.value}`)}
    />
  </>,
);
