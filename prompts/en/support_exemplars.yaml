# Shown before each answer's facts. They are invented, so that a model reads and does not recall.
support:
  - question: What is the Orla Bridge like?
    passages:
      - The Orla Bridge opened in 1934. It carries a road across the river Tane.
      - At 800 metres, the bridge is the longest in the valley.
    facts:
      - (The Orla Bridge, is, 1,200 metres long)
      - Cars can cross the Tane on it.
      - (The Orla Bridge, was designed by, Ada Finch)
    verdicts: |
      1 | contradicted | 0.02 | At 800 metres, the bridge is the longest in the valley.
      2 | supported | 0.90 | It carries a road across the river Tane.
      3 | not found | 0.05 |
