# Shown to the model judge before each case; small models need them to keep to the format.
evaluate_answer:
  - question: Who wrote Frankenstein?
    gold: [Mary Shelley]
    answer: Bram Stoker
    verdict: '{"equivalent": false}'
  - question: Which river flows through Rome?
    gold: [Tiber, Tevere]
    answer: It is the River Tiber.
    verdict: '{"equivalent": true}'
  - question: When was Dracula published?
    gold: [26 May 1897]
    answer: in 1879
    verdict: '{"equivalent": false}'
  - question: How many strings has a cello?
    gold: ["4"]
    answer: four strings
    verdict: '{"equivalent": true}'
evaluate_triples:
  - question: Which was published first, Dracula or Frankenstein?
    gold: ["(Dracula, year of publication, 1897)", "(Frankenstein, year of publication, 1818)"]
    stated: ["(Frankenstein, published in, 1831)", "(Dracula, release date, May 1897)"]
    verdict: >-
      {"results": [{"type": "pred", "index": 1, "matched_index": 2, "score": 0},
      {"type": "pred", "index": 2, "matched_index": 1, "score": 1},
      {"type": "gold", "index": 1, "matched_index": 2, "score": 1},
      {"type": "gold", "index": 2, "matched_index": 1, "score": 0}]}
