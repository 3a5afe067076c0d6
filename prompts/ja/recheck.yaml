# The Japanese counterpart of ../en/recheck.yaml.
- {probe: "(坊っちゃん, 作者, ?)", missing: 夏目漱石}
- {probe: "(東京タワー, 完成年, ?)", missing: 1958年}
- {probe: "(清水寺, 所在地, ?)", missing: 京都市}
- {probe: "(チェロ, 弦の数, ?)", missing: "4"}
