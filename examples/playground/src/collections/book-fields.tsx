import type { BookOptions } from "gridlane/io";
import { Select } from "../parts/controls.js";
import { say, sayEach } from "../words/say.js";
import type { Run } from "./run.js";

export function BookFields({ run }: { run: Run }) {
  const book = run.book.value;
  const set = (change: BookOptions) => (run.book.value = { ...book, ...change });
  return (
    <>
      <label class="field">
        <span>{say("Title")}</span>
        <input
          type="text"
          autocomplete="off"
          placeholder={say("Sudoku")}
          value={book.title ?? ""}
          onInput={(event) => set({ title: event.currentTarget.value || undefined })}
        />
      </label>
      <Select<string>
        label={say("Per page")}
        options={{ 1: "1", 2: "2", 4: "4", 6: "6" }}
        value={String(book.perPage)}
        onChange={(count) => set({ perPage: Number(count) as BookOptions["perPage"] })}
      />
      <Select
        label={say("Paper")}
        options={sayEach({ a4: "A4", letter: "Letter", "6x9": "6 × 9 inches" })}
        value={book.paper ?? "a4"}
        onChange={(paper) => set({ paper })}
      />
      <p class="note">{say("Open the file in a browser to print it. Puzzles with a problem are left out.")}</p>
    </>
  );
}
