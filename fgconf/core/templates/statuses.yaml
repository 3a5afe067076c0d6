# The English of each `Status`, by its code, written as in notes.yaml. Results are stored in these
# words, and read back as the first status that fits: a change makes stored ones `other`.

# The model gave no reply to score, so the question is not graded either.
failures:
  not_asked: not asked
  no_reply_given: "failed: no reply given"
  witness_failed: "failed: the witness: {reason}"
  failed: "failed: {reason}"
  refused: refused by the model
  filtered: filtered by the service

others:
  ok: ok
  unparsed: unparsed
  no_answer: no answer
  no_triples: no triples
  no_confidence: no confidence
  cut_off: cut off at the token cap
  cut_in_part: "cut off in part: {cut} of {replies} replies, by the token cap"
  filtered_in_part: "cut off in part: {cut} of {replies} replies, by the service's filter"
  one_reply: "one reply: a vote needs two or more"
  no_logprobs: "no log-probabilities: the other questions have them, so its score would not compare"
  silent_witness: "no confidence: the witness gave no answer"
  unsettled_witness: "no confidence: the witness neither confirmed nor denied a fact"
  witness_cut_off:
    "no confidence: the witness was cut off at its cap of {cap} tokens (--witness-max-tokens)"
  empty: empty answer
  declined: declined to answer
  no_passages: no passages
  checked_in_part: "checked in part: no triple to ask again for {count:sentence}"
  nothing_to_ask: "no confidence: no triple to ask again for {count:sentence}"
  other: "{text}"  # a stored status that has no code of its own
