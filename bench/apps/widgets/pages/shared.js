export const $ = (id) => document.getElementById(id);

/** Sends a text to the server and shows its reply. */
export async function save(text) {
  const reply = await fetch("/save", { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ text }) });
  $("saved").textContent = await reply.json();
}

const PORTS = ["Oban", "Mallaig", "Uig", "Tarbert", "Lerwick", "Kirkwall", "Ullapool"];

/** 500 parcels, P-001 to P-500. No two weigh the same. */
export const parcels = Array.from({ length: 500 }, (_, i) => ({
  code: `P-${String(i + 1).padStart(3, "0")}`,
  port: PORTS[i % 7],
  grams: 1000 + ((i * 137) % 500),
}));
