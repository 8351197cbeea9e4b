import { Button } from "../parts/controls.js";
import { dayName, say } from "../words/say.js";
import { forget, games, isBegun } from "./games.js";
import { progressOf, titleOf } from "./messages.js";
import { game } from "./model.js";
import { linkTo } from "./puzzle.js";

/** The other games that have been begun, the latest first. */
export function SavedGames() {
  const others = games.value.filter((other) => other.code !== game.value.code && isBegun(other));
  if (others.length === 0) return null;
  return (
    <details class="games">
      <summary>{say("Saved games ({count})", { count: others.length })}</summary>
      <ul>
        {others.map((other) => (
          <li key={other.code}>
            <a href={linkTo(other.code)} onClick={() => scrollTo(0, 0)}>
              {titleOf(other)}
              <small>
                {progressOf(other)} {dayName(new Date(other.time))}
              </small>
            </a>
            <Button
              kind="quiet"
              icon="close"
              label={say("Remove {name}", { name: titleOf(other) })}
              onClick={() => confirm(say("Remove this game for good?")) && forget(other)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
