import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";
import { $, parcels, save } from "./shared.js";

ModuleRegistry.registerModules([AllCommunityModule]);
createGrid($("grid"), {
  rowData: parcels,
  columnDefs: [{ field: "code" }, { field: "port", editable: true }, { field: "grams", editable: true }],
  rowSelection: { mode: "multiRow" },
  onCellValueChanged: ({ data }) => save(`${data.code} to ${data.port}, ${data.grams} g`),
  onSelectionChanged: ({ api }) => save(`picked ${api.getSelectedRows().map((row) => row.code)}`),
});
