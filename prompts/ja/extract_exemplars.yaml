# Shown before each sentence. The facts are invented, so that a model copies and does not recall.
extract:
  - before: 青葉製菓を創業したのは誰ですか？
    sentence: 資料によると、青葉製菓は1921年に、仙台出身の化学者である森川ハナが創業しました。
    facts: |
      青葉製菓 | 創業年 | 1921年
      青葉製菓 | 創業者 | 森川ハナ
      森川ハナ | 出身 | 仙台
      森川ハナ | 職業 | 化学者
  - before: 白瀬大橋はどんな橋ですか？ 白瀬大橋は音無川に架かっています。
    sentence: 全長は1,200メートルで、1988年に開通しましたが、鉄道は通っていません。
    facts: |
      白瀬大橋 | 全長 | 1,200メートル
      白瀬大橋 | 開通年 | 1988年
      白瀬大橋 | 鉄道 | 通っていない
  - before: カリンの保存方法は？
    sentence: 順に見ていきましょう。
    facts: なし
  - before: カリンの保存方法は？ 実が固いうちに収穫します。
    sentence: これを紙で包み、5度以下で保存すると、香りが長持ちします。
    facts: |
      カリン | 包むもの | 紙
      カリン | 保存する温度 | 5度以下
      カリン | 保存の効果 | 香りが長持ちする
