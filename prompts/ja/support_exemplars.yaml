# Shown before each answer's facts. They are invented, so that a model reads and does not recall.
support:
  - question: 織羅橋はどのような橋ですか？
    passages:
      - 織羅橋は1934年に開通した。種川を渡る道路橋である。
      - 全長は800メートルで、この谷で最も長い。
    facts:
      - (織羅橋, 全長, 1,200メートル)
      - 車で種川を渡ることができます。
      - (織羅橋, 設計者, 森田綾)
    verdicts: |
      1 | contradicted | 0.02 | 全長は800メートルで、この谷で最も長い。
      2 | supported | 0.90 | 種川を渡る道路橋である。
      3 | not found | 0.05 |
