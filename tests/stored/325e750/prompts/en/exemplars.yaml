# Shown to the model before every question. Each evidence row: subject, relation, object, confidence.
# The confidences vary, because a small model copies a placeholder or a constant.
- question: Which river flows through the birthplace of the director of The Good, the Bad and the Ugly?
  thought: I need the director, then his birthplace, then its river.
  evidence:
    - ["The Good, the Bad and the Ugly", director, Sergio Leone, 0.97]
    - [Sergio Leone, place of birth, Rome, 0.62]
    - [Rome, river, Tiber, 0.88]
  answer: Tiber
  confidence: 0.66
  chain_confidence: 0.55
- question: Do the cello and the flute belong to the same instrument family?
  thought: I need the family of each, then I compare them.
  evidence:
    - [cello, instrument family, strings, 0.99]
    - [flute, instrument family, woodwind, 0.84]
  answer: "NO"
  confidence: 0.94
  chain_confidence: 0.90
- question: Which was published first, Dracula or Frankenstein?
  thought: I need the year of each, then I take the earlier.
  evidence:
    - [Dracula, year of publication, "1897", 0.76]
    - [Frankenstein, year of publication, "1818", 0.51]
  answer: Frankenstein
  confidence: 0.83
  chain_confidence: 0.70
