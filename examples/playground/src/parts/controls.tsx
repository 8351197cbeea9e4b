// Every field shows a value of the model. `autocomplete="off"` stops a browser putting back its own after Back.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Phrase, say } from "../words/say.js";

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  marks: "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1",
  first: "M7 6v12m10 0-6-6 6-6",
  previous: "m15 18-6-6 6-6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  close: "M6 6l12 12m0-12L6 18",
};

interface ButtonProps {
  onClick: () => void;
  children?: ComponentChildren;
  icon?: keyof typeof ICONS;
  label?: string;
  kind?: "primary" | "quiet" | "spent" | undefined;
  off?: boolean;
  pressed?: boolean;
  /** The key that does the same. */
  shortcut?: string;
}

/** One that is `off` is not `disabled`, which would drop the keyboard's focus. */
export function Button({ onClick, children, icon, label, kind, off, pressed, shortcut }: ButtonProps) {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={() => off || onClick()}
    >
      {icon && (
        <svg class={`icon ${icon}`} viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value's words. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

interface SelectProps<Value extends string> extends ChoiceProps<Value> {
  /** More options, under headings. */
  groups?: Record<string, Record<string, string>>;
}

const optionsOf = (options: Record<string, string>) =>
  Object.entries(options).map(([key, words]) => (
    <option key={key} value={key}>
      {words}
    </option>
  ));

export function Select<Value extends string>({ label, options, groups = {}, value, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        autocomplete="off"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {optionsOf(options)}
        {Object.entries(groups).map(([heading, more]) => (
          <optgroup key={heading} label={heading}>
            {optionsOf(more)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in view. */
export function Segments<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="segments" aria-label={label}>
      {Object.entries<string>(options).map(([key, words]) => (
        <label key={key}>
          <input
            type="radio"
            autocomplete="off"
            name={name}
            checked={key === value}
            onChange={() => onChange(key as Value)}
          />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

/** `index` counts from 0, and `count` is undefined while it is not known. */
export function Pager({
  noun,
  index,
  count,
  onGo,
}: {
  noun: Phrase;
  index: number;
  count: number | undefined;
  onGo: (index: number) => void;
}) {
  const label = (phrase: Phrase) => say(phrase, { noun: say(noun) });
  const last = count === undefined ? Infinity : Math.max(count - 1, 0);
  const goTo = (field: HTMLInputElement) => {
    const typed = Math.round(field.valueAsNumber) - 1;
    const target = Number.isFinite(typed) ? Math.max(0, Math.min(typed, last)) : index;
    field.value = String(target + 1);
    onGo(target);
  };
  return (
    <div class="pager">
      <Button icon="first" label={label("First {noun}")} off={index === 0} onClick={() => onGo(0)} />
      <Button icon="previous" label={label("Previous {noun}")} off={index === 0} onClick={() => onGo(index - 1)} />
      <input
        type="number"
        autocomplete="off"
        aria-label={label("Go to {noun}")}
        min={1}
        value={index + 1}
        onChange={(event) => goTo(event.currentTarget)}
      />
      <Button icon="next" label={label("Next {noun}")} off={index >= last} onClick={() => onGo(index + 1)} />
      <Button
        icon="last"
        label={label("Last {noun}")}
        off={index >= last || last === Infinity}
        onClick={() => onGo(last)}
      />
    </div>
  );
}
