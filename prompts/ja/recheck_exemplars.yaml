# The Japanese counterpart of ../en/recheck_exemplars.yaml.
recheck:
  - {subject: 坊っちゃん, relation: 作者, object: 夏目漱石}
  - {subject: 東京タワー, relation: 完成年, object: 1958年}
  - {subject: 清水寺, relation: 所在地, object: 京都市}
  - {subject: チェロ, relation: 弦の数, object: "4"}
