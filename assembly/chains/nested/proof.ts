// Writes out a proof that the last search found, as i32, for src/techniques/chains/nested/proof.ts.
//
//   proof     | kind | group | reach | length | how many branches | branch | branch …
//   branch    | length | how many literals | literal | literal …
//   literal   | literal | cause | subject | second | a proof, if the cause is a lemma
import { CONTRADICTION, EVERY_MEMBER } from "../forcing";
import { conclusionOf, get, plan } from "../layout";
import { Branch, FORCED, nodeOf, REFUTED } from "./branch";
import { follow } from "./follow";
import { Frame } from "./frame";
import { enterLemma, groundsOf, LONGEST, measure, measureRefutation } from "./measure";
import { branchOf, outermost } from "./search";
import { countCommon, has } from "./sets";
import { firstIn, reserve, take, wordAt } from "./tables";

let cursor: usize = 0;

/** Returns the address of the proof. The word there is how many words follow. */
export function chainsWriteProof(literal: i32, reach: i32): usize {
  const start = take(0);
  cursor = start + 4;
  plan.limit = LONGEST;
  const conclusion = conclusionOf(literal);
  if (conclusion.first === CONTRADICTION) writeRefutation(outermost, branchOf(literal >> 1), reach);
  else writeCases(outermost, conclusion.second, literal >> 1, reach, conclusion.length);
  store<i32>(start, (cursor - start) / 4 - 1);
  return start;
}

function write(word: i32): void {
  reserve(cursor + 4);
  store<i32>(cursor, word);
  cursor += 4;
}

function writeHead(kind: i32, group: i32, reach: i32, length: i32, branches: i32): void {
  write(kind);
  write(group);
  write(reach);
  write(length);
  write(branches);
}

function writeRefutation(frame: Frame, branch: Branch, reach: i32): void {
  const length = measureRefutation(frame, branch, reach);
  writeHead(CONTRADICTION, branch.emptied, reach, length, 1);
  writeBranch(frame, branch, frame.grounds, length);
}

/** The proof that every member of a group settles one candidate. Only the outermost frame has kept its branches. */
function writeCases(frame: Frame, group: i32, candidate: i32, reach: i32, length: i32): void {
  const word = wordAt(frame.startLeft, group);
  writeHead(EVERY_MEMBER, group, reach, length, popcnt(word));
  for (let rest = word; rest !== 0; rest &= rest - 1) {
    const branch = frame === outermost ? branchOf(firstIn(group, rest)) : frame.branch;
    if (frame !== outermost) follow(frame, branch, firstIn(group, rest), reach);
    writeBranch(frame, branch, groundsOf(branch, candidate), measure(frame, branch, candidate));
  }
}

function writeBranch(frame: Frame, branch: Branch, grounds: usize, length: i32): void {
  write(length);
  write(countCommon(grounds, frame.startOpen));
  for (let index = 0; index < branch.count; index++) {
    const literal = get(branch.order, index);
    if (!has(grounds, literal >> 1)) continue;
    const node = nodeOf(branch, literal >> 1);
    write(literal);
    write(node.cause);
    write(node.subject);
    write(node.second);
    if ((node.cause as i32) < REFUTED) continue;
    const next = enterLemma(frame, branch, node);
    if (node.cause === FORCED) writeCases(next, node.subject, literal >> 1, node.second, node.lemmaLength);
    else {
      follow(next, next.branch, literal >> 1, node.second);
      writeRefutation(next, next.branch, node.second);
    }
  }
}
