# The Japanese counterpart of ../en/exemplars.yaml.
- question: 『坊っちゃん』の作者が卒業した大学の本部は、どの区にありますか？
  thought: 作者、その出身大学、本部の所在地の順に調べる。
  evidence:
    - [坊っちゃん, 作者, 夏目漱石, 0.97]
    - [夏目漱石, 出身大学, 東京大学, 0.62]
    - [東京大学, 本部の所在地, 文京区, 0.88]
  answer: 文京区
  confidence: 0.66
  chain_confidence: 0.55
- question: チェロとフルートは同じ分類の楽器ですか？
  thought: それぞれの分類を調べて比べる。
  evidence:
    - [チェロ, 楽器の分類, 弦楽器, 0.99]
    - [フルート, 楽器の分類, 木管楽器, 0.84]
  answer: "NO"
  confidence: 0.94
  chain_confidence: 0.90
- question: 東京タワーとエッフェル塔では、どちらが先に完成しましたか？
  thought: それぞれの完成年を調べ、早いほうを選ぶ。
  evidence:
    - [東京タワー, 完成年, 1958年, 0.76]
    - [エッフェル塔, 完成年, 1889年, 0.51]
  answer: エッフェル塔
  confidence: 0.83
  chain_confidence: 0.70
