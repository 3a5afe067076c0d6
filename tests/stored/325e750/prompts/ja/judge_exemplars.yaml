# Shown to the model judge before each case; small models need them to keep to the format.
evaluate_answer:
  - question: 『坊っちゃん』の作者は誰ですか？
    gold: [夏目漱石]
    answer: 森鷗外
    verdict: '{"equivalent": false}'
  - question: ローマを流れる川は？
    gold: [テヴェレ川]
    answer: テベレ川です。
    verdict: '{"equivalent": true}'
  - question: 東京タワーはいつ完成しましたか？
    gold: [1958年12月23日]
    answer: 1964年
    verdict: '{"equivalent": false}'
  - question: チェロの弦は何本ですか？
    gold: [4本]
    answer: 四つ
    verdict: '{"equivalent": true}'
evaluate_triples:
  - question: 東京タワーとエッフェル塔では、どちらが先に完成しましたか？
    gold: ["(東京タワー, 完成年, 1958年)", "(エッフェル塔, 完成年, 1889年)"]
    stated: ["(エッフェル塔, 竣工, 1900年)", "(東京タワー, 竣工, 昭和33年)"]
    verdict: >-
      {"results": [{"type": "pred", "index": 1, "matched_index": 2, "score": 0},
      {"type": "pred", "index": 2, "matched_index": 1, "score": 1},
      {"type": "gold", "index": 1, "matched_index": 2, "score": 1},
      {"type": "gold", "index": 2, "matched_index": 1, "score": 0}]}
