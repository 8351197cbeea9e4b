import { fieldsOf, toJson } from "./fields.js";
import type { Format, Layout } from "./record.js";

export const jsonl = ({ view }: Layout): Format => ({ spell: (record) => `${toJson(fieldsOf(record, view))}\n` });

export const json = ({ view }: Layout): Format => ({
  head: "[\n",
  between: ",\n",
  foot: "\n]\n",
  empty: "[]\n",
  spell: (record) => `  ${toJson(fieldsOf(record, view))}`,
});
