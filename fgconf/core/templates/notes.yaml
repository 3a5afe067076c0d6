# The English of each `Note`, by its code. The report's words.ja.yaml has the Japanese.
# {n:reply} gives "1 reply" or "2 replies"; {parts:, } joins a list with what follows the colon;
# {status!b} is a status in brief, without its details.
sentences: "{parts: }"

# A run's summary
questions: "{count:question}: {tally:, }."
tally: "{count:,} {status!b}"
replies: "{count:reply}: {unparsed:,} unparsed, {cut:,} cut off."
versions: "{model} replied in several versions: {tally:, }."
version: "{count:,} from {version}"
verdicts: "{count:fact} checked: {tally:, }."
supported: "{count:,} supported"
contradicted: "{count:,} contradicted"
not found: "{count:,} not found"
witnessed: "{count:fact} asked again of {by}: {others:,} with another object suggested."
right: "{right:,} of {count:answer} right."
right_and_spurious: "{right:,} of {count:answer} right, {spurious:,} of them spurious."
unjudged: "{count:,} unjudged."
accepted: "{count:,} accepted, the rest to review."

# The threshold and its guarantee
goal: at most {risk:f}% wrong with confidence {confidence:f}%
goal_with_spurious: at most {risk:f}% wrong or spurious with confidence {confidence:f}%
threshold: >-
  Accept at {value:g} or more: {goal}. That takes {accepted} of the {labels} labelled answers,
  {mistakes} of them mistakes.
no_threshold: "{labels} labels cannot support {goal}. {advice: }"
more_labels: About {count:,} labels like these would.
out_of_reach: >-
  No threshold reaches it even on these labels, so more of them are unlikely to help: raise alpha,
  or use a better model or method.
too_early: So few cannot show whether more would help. Label at least {count}.
larger_alpha: The labels so far would pass at alpha {alpha}.
guarantee: "Of accepted answers to questions like the labelled ones: {goal}."
unrecorded: >-
  This calibrator does not record the language, prompt and temperature of its labels: that they are
  the same here is taken on trust. Refit it to have them checked.
unversioned: >-
  This calibrator does not record which version of the model was served: that it is the same is
  taken on trust. Refit it to have that checked.
given_replies: That takes on trust that the replies were made as those were.

# How a run differs from what its calibrator was fitted on
fitted_on: fitted on {differences:; }
difference: "{name} {then!s}, not {now!s}"
among_others: "{mismatch}, among other differences"
mismatched: >-
  The calibrator was {mismatch}: its guarantee does not hold for {left:,} of {count:question}, left
  uncalibrated and sent to review.

# Why a curve leaves the scores as they are
falling_curve: A curve of this calibrator falls, and was not applied. Refit it.
raw_triples: "The confidences of triples are not calibrated: {reason}."
raw_answers: "The confidences of answers are not calibrated: {reason}."
few_labels: too few labels ({count}; a curve needs {fewest})
all_right: the labels are of one class, all right
all_wrong: the labels are of one class, all wrong
flat: higher scores were no more often right

# Beside the claims of an audited answer
claim contradicted: contradicted
claim not found: not found in the passages
claim doubtful: doubtful
passage: "Passage {number}:"
witness: "The witness prefers:"
unchecked: Grey text was not checked.

# The report's plots
axis_confidence: Confidence
axis_count: Count
axis_right: Share that is right
axis_false_alarms: Share of the others flagged
axis_spurious: Share of spurious answers flagged
axis_wrong: Share of wrong answers flagged
legend_ece: ECE {value}, n = {count:,}
legend_evidence: "Weakest triple: ROC-AUC {value}"
legend_answer: "Answer: ROC-AUC {value}"
estimate: "{value:.2f}"
thin_estimate: "{value:.2f} (too few cases)"
undefined: undefined (cases of one kind only)
