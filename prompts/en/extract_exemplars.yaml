# Shown before each sentence. The facts are invented, so that a model copies and does not recall.
extract:
  - before: Who founded Harlow, Finch & Co.?
    sentence: According to the passages, Harlow, Finch & Co. was founded in 1921 by Ada Finch, a chemist from Dayton, Ohio.
    facts: |
      Harlow, Finch & Co. | was founded in | 1921
      Harlow, Finch & Co. | was founded by | Ada Finch
      Ada Finch | is | a chemist from Dayton, Ohio
  - before: What is the Orla Bridge like? The Orla Bridge crosses the river Tane.
    sentence: It is 1,200 metres long and does not carry trains, because its deck is too light.
    facts: |
      The Orla Bridge | is | 1,200 metres long
      The Orla Bridge | does not carry | trains, because its deck is too light
  - before: How do I store quinces?
    sentence: "Let us go through it step by step:"
    facts: none
  - before: How do I store quinces? Pick them while they are firm.
    sentence: Wrap them in paper and keep them below 5 degrees.
    facts: |
      Quinces | should be wrapped in | paper
      Quinces | should be kept below | 5 degrees
