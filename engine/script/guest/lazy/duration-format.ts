// Node 20 has no Intl.DurationFormat to lend. This package builds it from NumberFormat and ListFormat.
export { DurationFormat } from "@formatjs/intl-durationformat";
