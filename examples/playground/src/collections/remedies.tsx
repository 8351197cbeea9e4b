import { Button, Select } from "../parts/controls.js";
import { say, sayEach } from "../words/say.js";
import { readAgain } from "./model.js";
import type { Run } from "./run.js";

/** By the names that `TextDecoder` knows. */
const ENCODINGS = {
  "": "Choose…",
  "windows-1252": "Western European (Windows-1252)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-jp": "Japanese (EUC-JP)",
  gb18030: "Simplified Chinese (GB18030)",
  big5: "Traditional Chinese (Big5)",
  "euc-kr": "Korean (EUC-KR)",
  "utf-16le": "UTF-16",
} as const;

/** Other ways to read the files, offered only where a problem asks for one. */
export function Remedies({ run }: { run: Run }) {
  const { order, job } = run;
  if (order.task === "generate") return null;
  const { undecoded = [], hasUnread } = job.state.value ?? {};
  const { encoding = "", encoded = [...undecoded] } = order.reading ?? {};
  if (encoded.length === 0 && !hasUnread) return null;
  return (
    <div class="row">
      {/* A wrong choice may only garble the names, so the menu stays. */}
      {encoded.length > 0 && (
        <Select<string>
          label={say("Encoding")}
          options={sayEach(ENCODINGS)}
          value={encoding}
          onChange={(next) => readAgain(run, { encoding: next || undefined, encoded })}
        />
      )}
      {hasUnread && (
        <Button onClick={() => readAgain(run, { ignoreUnread: true })}>
          {say(order.task === "solve" ? "Solve anyway" : "Go on anyway")}
        </Button>
      )}
    </div>
  );
}
