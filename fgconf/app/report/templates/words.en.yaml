# The report's words. words.ja.yaml has the same names; a {field} is filled in by the page.
heading: Which facts to doubt
no_script: >-
  Scripts are off, so only the most doubtful answers are listed. Open this file in a browser to
  search, filter and mark them all.

queues: {doubt: Most doubtful first, random: Random queue}
filters:
  all: All
  review: To review
  accepted: Accepted
  spurious: Spurious
  wrong: Wrong
  unscored: Unscored
  marked: Marked
search: Search
showing: Showing {shown} of {found}
more: Show more

# Cards
untitled: Response {id}
answer: "Answer:"
whole_response: The response as a whole
none: (none)
raw: raw {score}
decisions: {accept: accept, review: review}
verdicts: {supported: supported, contradicted: contradicted, not found: not found}
no_guarantee: "no guarantee: {mismatch}"
wrong_answer: wrong answer
spurious: "spurious: a fact is wrong"
weakest: weakest
verify: verify this
graded_right: ✓ right
graded_wrong: ✗ wrong
gold: "(gold: {gold})"
not_in_gold: (no gold fact says this)
gold_evidence: "Gold evidence:"
witness: "The witness prefers:"
others: "Other samples:"
rewordings: "Linked otherwise:"
samples: Raw replies ({n})
passages: Passages ({n})
passage: "Passage {n}:"
closest: "Closest wording, in passage {n}:"

# Marks and the random queue
marks: {right: Right, wrong: Wrong, unsure: Unsure}
rest_right: The rest are right
random_rules: >-
  Scores are hidden and the order is random, so that your marks are a fair sample. Mark every row,
  and skip no answer: if you cannot tell, mark Unsure, which counts as wrong. Keys: R right,
  W wrong, U unsure, A the rest of this answer right, Z undo.
needed: "{start} of {target} marked in order; {needed} more needed."
waiting: "Answer {gap} is unfinished. Later ones that are marked ({waiting}) count once you reach them."
enough: "All {target} are marked. Save them, and run with that file: fgconf calibrate {folder} --reviews reviews.csv --out calibrator.json"
further: "(If that asks for more labels, mark {needed} more, and it will use the first {stop}.)"
empty_queue: No answer has a full score, so there is nothing to calibrate.
undo: Undo
set_aside: "Marked answers that have changed or are not here, set aside: {n}."
next: First unmarked
not_kept: This browser is not keeping marks. Save reviews.csv before you leave the page.

# reviews.csv
save: Save reviews.csv
unsaved: Some marks are not saved
load: Load
saved: "Marks saved to reviews.csv among your downloads: {n}."
loaded: "Marks loaded: {n}. Earlier marks that they changed: {changed}."
not_loaded: Nothing was loaded from {name}.
not_utf8: It is not UTF-8 text. Save it as "CSV UTF-8".
bad_heading: It needs the headings key, position and mark.
bad_quotes: Row {row} has a quotation mark out of place.
bad_key: In row {row}, the key is missing, edited, or from a newer fgconf.
bad_mark: Row {row} has the mark "{mark}"; write right, wrong or unsure, or leave it empty.
bad_place: Row {row} names a position that its answer does not have.
other_question: Row {row} marks another question. Sort whole rows only.
two_marks: Row {row} contradicts an earlier row.

# Each topic is shown where the run has it.
key_heading: What the numbers mean, and the keys
key:
  scores:
    0.00 to 1.00: >-
      Confidence in a fact or an answer: orange for doubt, blue for trust. The most doubtful
      answers come first, and those with no score last.
    weakest: The fact with the lowest raw score. None is named when all tie.
  raw:
    Raw scores: No calibrator was applied, so the scores rank the facts but may not be probabilities.
  calibrated:
    raw 0.30: >-
      The score before calibration. The large number above it is calibrated: the chance of being
      right. A number with nothing under it is raw.
  decided:
    To review: What the calibrator's threshold did not accept, with every unscored answer.
    verify this: The fact to look at first, as in the verify column of questions.csv.
  undecided:
    To review: Unscored answers, and those with a score under 0.5 or an unsupported fact.
  samples:
    3/10: >-
      How many of the model's samples said this instead; a plain count, never calibrated. "Linked
      otherwise" has the same two things under another relation: often the same fact, reworded.
  verdicts:
    Verdicts: >-
      Whether the passages support the fact, contradict it, or say nothing (not found), with the
      quote that decided.
  audit:
    Orange text: A claim that is not supported, darker at the words to doubt. Click it to go to its row.
    Grey text: It was not checked, as with a courtesy or a refusal.
  witness:
    The witness prefers: What a model gave when asked for that fact alone. It can be wrong too.
  gold:
    ✓ and ✗: >-
      The grade against the gold in the input. A true fact outside the gold evidence counts as wrong.
      Spurious is a right answer with a wrong fact.
  marks:
    Unscored: No full score, as when a request failed or a reply was cut off. Its card says why.
    Marks: >-
      They are only in this browser until you save reviews.csv, and outlast a rerun if their answer
      is unchanged. Only the random queue can calibrate.
    Keys: >-
      J and K move. R, W and U (or 1, 2 and 3) mark right, wrong and unsure. A marks the rest of an
      answer right. Backspace clears a mark, and Z undoes. / searches.

plots_heading: How good the scores are, against the gold
plots:
  facts:
    name: Reliability diagram of facts
    reading: >-
      Facts grouped by confidence. On the dotted line, those scored 0.8 are right 80% of the time;
      points below it are overconfident. ECE is the mean gap, and bars are 95% intervals.
    task: tell right facts from wrong ones
  answers:
    name: Reliability diagram of answers
    reading: >-
      Answers grouped by confidence. On the dotted line, those scored 0.8 are right 80% of the time;
      points below it are overconfident. ECE is the mean gap, and bars are 95% intervals.
    task: tell right answers from wrong ones
  spurious:
    name: ROC curve for spurious answers
    reading: >-
      Among right answers, flag the most doubtful first. The nearer the curve to the top left, the
      more spurious ones are caught for each false alarm. The dotted line is chance.
    task: find spurious answers by their weakest fact
  wrong:
    name: ROC curve for wrong answers
    reading: >-
      Flag the most doubtful answers first. The nearer the curve to the top left, the more wrong ones
      are caught for each false alarm. The dotted line is chance.
    task: find wrong answers
chance:
  better: The scores {task} better than chance (ROC-AUC {area:.2f}; chance is 0.5).
  worse: The scores {task} worse than chance (ROC-AUC {area:.2f}; chance is 0.5).
  unclear: This does not show that the scores {task} better than chance (ROC-AUC {area:.2f}; chance is 0.5).
  undefined: With cases of one kind only, there is no telling whether the scores {task}.
