// Puzzles that sites have published. No release may change one, but for a corrected rating where a level is asked for.
import { createHash } from "node:crypto";

export const digest = (puzzles) => createHash("sha256").update(puzzles.join("\n")).digest("hex").slice(0, 16);

export const OF_THE_DAY = {
  options: { seed: "2027-01-01", symmetry: "rotate-180" },
  puzzle: "1...8.4...3...9.8...4.5..9.....765...5.1.2.7...893.....6..2.1...4.7...5...5.1...4",
};

/** Options, a count, and the digest of that many puzzles. */
export const STREAMS = [
  [{ seed: 1 }, 2000, "846f185c0e95fbb7"],
  [{ seed: "数独 🎲", index: 2 ** 40 }, 20, "55764c3a6098d291"],
  [{ seed: 1, symmetry: "rotate-180" }, 100, "c0bfdecb6b5eed9a"],
  [{ seed: 1, symmetry: "rotate-90" }, 100, "29ffa20ec449a3d2"],
  [{ seed: 1, symmetry: "mirror" }, 100, "b87939670bd71949"],
  [{ seed: 1, symmetry: "diagonal", minClues: 30, maxClues: 30 }, 100, "7afd79ecb8270a62"],
  [{ seed: 1, maxClues: 22 }, 20, "372eb15bebb270e7"],
  [{ seed: 1, level: "easy", minClues: 32 }, 20, "7f42593786dc28d7"],
  [{ seed: 1, level: "hard" }, 20, "7eeee48c75ff37f2"],
  [{ seed: 1, size: 4 }, 50, "50ce6e9ccea6c6bc"],
  [{ seed: 1, box: [3, 2] }, 20, "0dc1d499271fbec0"],
  [{ seed: 1, rules: [{ type: "anti-king" }] }, 2, "9584460c26e9e83e"],
  [{ seed: 1, size: 16 }, 2, "82938ab1be27ce83"],
  [{ seed: 1, size: 25 }, 1, "29ff377515bf254a"],
  [{ seed: 1, regions: "AAABBAABBBCCDDECCDEECDDEE" }, 10, "c8c48fce8b6bf244"],
  [{ seed: 1, level: "easy" }, 40, "99c40331d050d3e3"],
  [{ seed: 1, level: "easy", symmetry: "rotate-90" }, 20, "c86ce051456a3698"],
  [{ seed: 1, maxRating: 1, size: 6, minClues: 24 }, 5, "6ddf1dcaab174660"],
  [{ seed: 1, level: "easy", size: 6, symmetry: "mirror" }, 20, "bbdc05a08a236404"],
  [
    {
      seed: 1,
      level: "easy",
      minClues: 27,
      rules: [
        { type: "diagonal", direction: "up" },
        { type: "diagonal", direction: "down" },
      ],
    },
    3,
    "228f63bbfdc783ad",
  ],
  [{ seed: 1, rules: [{ type: "anti-knight" }] }, 3, "41acd70fdfc1a080"],
  [{ seed: 1, rules: [{ type: "windoku" }] }, 3, "56ebbec61ba15399"],
  [{ seed: 1, level: "easy", regions: "AAABBAABBBCCDDECCDEECDDEE" }, 10, "5922fefde5a5514c"],
  [{ seed: 1, level: "easy", size: 12, minClues: 62 }, 2, "1bba274aa055299d"],
  [{ seed: 1, level: "easy", maxGuesses: 1000000000 }, 5, "ec3cd2d48499b826"],
];

/** The same for variants, whose digests take in the cages and regions. */
export const VARIANT_STREAMS = [
  [{ seed: 1, variant: "killer" }, 10, "a521efba087466f1"],
  [{ seed: 1, variant: "killer", symmetry: "rotate-90" }, 2, "44ed53b615634947"],
  [{ seed: 1, variant: "killer", symmetry: "mirror", minClues: 4 }, 2, "689bb7a12b4f145c"],
  [{ seed: 1, variant: "killer", size: 12 }, 1, "9514a86d1540f47c"],
  [{ seed: 1, variant: "killer", size: 16 }, 1, "ecbe39f9cc659dee"],
  [{ seed: 1, variant: "jigsaw" }, 10, "83f9da17b80cae6b"],
  [{ seed: 1, variant: "jigsaw", size: 7, symmetry: "diagonal" }, 3, "8153b91c547ecb2a"],
  [{ seed: 1, variant: "jigsaw", level: "medium" }, 1, "7d3886a9d6db5029"],
  [{ seed: 1, variant: "killer", level: "easy" }, 2, "3c85f876951b1ec2"],
  [{ seed: 1, variant: "killer", level: "medium" }, 2, "99ce7a4dbb881799"],
  [{ seed: 1, variant: "killer", level: "hard" }, 2, "8eda28c6fe19f604"],
  [{ seed: 2, variant: "killer", level: "diabolical" }, 1, "1fee36499496b5dd"],
];
