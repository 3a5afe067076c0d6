# The report's words in Japanese, under the names of words.en.yaml.
heading: どの事実を疑うべきか
no_script: スクリプトが無効のため、特に疑わしい回答だけを表示しています。検索・絞り込み・判定には、このファイルをブラウザで開いてください。

queues: {doubt: 疑わしい順, random: ランダム順}
filters:
  all: すべて
  review: 要確認
  accepted: 採用
  spurious: 見かけの正解
  wrong: 誤答
  unscored: スコアなし
  marked: 判定あり
search: 検索
showing: "{found} 件中 {shown} 件を表示"
more: さらに表示

# Cards
untitled: 応答 {id}
answer: 回答：
whole_response: 応答全体
none: （なし）
raw: 較正前 {score}
decisions: {accept: 採用, review: 要確認}
verdicts: {supported: 裏付けあり, contradicted: 矛盾, not found: 記載なし}
no_promise: 保証の対象外：{mismatch}
wrong_answer: 誤答
spurious: 見かけの正解：事実に誤りあり
weakest: 最も疑わしい
verify: まずここを確認
graded_right: ✓ 正しい
graded_wrong: ✗ 誤り
gold: （正解：{gold}）
not_in_gold: （正解の根拠にない事実）
gold_evidence: 正解の根拠：
witness: 検証モデルの候補：
others: 他のサンプル：
rewordings: 別の関係で：
samples: モデルの出力（{n} 件）
passages: 参照文書（{n} 件）

# Marks and the random queue
marks: {right: 正しい, wrong: 誤り, unsure: 不明}
rest_right: 残りはすべて正しい
random_rules: "判定が偏りのない標本になるよう、スコアを隠してランダムな順に並べています。\
  回答を飛ばさず、すべての行を判定してください。分からないときは「不明」を選びます（誤りとして数えます）。\
  キー：R 正しい、W 誤り、U 不明、A この回答の残りをすべて正しい。"
needed: "{target} 件中 {start} 件を順に判定済み。あと {needed} 件必要です。"
waiting: "{gap} 番が未完了です。その先の判定済み {waiting} 件は、そこまで進むと数に入ります。"
enough: "{target} 件すべて判定しました。保存してから実行してください：fgconf calibrate フォルダ --reviews reviews.csv --out calibrator.json"
further: （ラベルが足りないと言われた場合、次の区切りは {stop} 件で、あと {needed} 件です。）
empty_queue: スコアのそろった回答がないため、較正できません。
next: 最初の未判定へ
not_kept: このブラウザは判定を保持できません。ページを離れる前に reviews.csv を保存してください。

# reviews.csv
save: reviews.csv を保存
load: 読み込む
saved: 判定 {n} 件を reviews.csv としてダウンロードしました。
loaded: 判定 {n} 件を読み込みました。うち {changed} 件は以前の判定を置き換えました。
not_loaded: "{name} からは何も読み込んでいません。"
not_utf8: UTF-8 のテキストではありません。「CSV UTF-8」形式で保存してください。
bad_heading: 1 行目に見出し run、order、position、mark が必要です。
bad_quotes: "{row} 行目の引用符が対応していません。"
other_run: "{row} 行目は別の実行のものです。"
bad_mark: "{row} 行目の判定が「{mark}」です。right、wrong、unsure のいずれか、または空欄にしてください。"
bad_place: "{row} 行目の order または position は、この実行にありません。"
other_id: "{row} 行目の order は別の id のものです。並べ替えは行全体で行ってください。"
two_marks: "{row} 行目の判定が、前の行と食い違っています。"

key_heading: 数値の見方とキー操作
key:
  scores:
    0.00〜1.00: 事実または回答の確信度です。橙は疑わしく、青は確からしいことを示します。疑わしい回答が先、スコアのない回答が最後に並びます。
    最も疑わしい: 較正前のスコアが最も低い事実です。すべて同点のときは示しません。
  raw:
    較正前のスコア: 較正器を適用していません。事実の順位づけには使えますが、確率とは限りません。
  calibrated:
    較正前 0.30: その上の大きな数値は較正後の値で、正しい確率を表します。下に何もない数値は較正されていません。
  decided:
    要確認: 較正器のしきい値で採用されなかった回答と、スコアのない回答です。
    まずここを確認: 最初に確かめる事実です。questions.csv の verify 列と同じです。
  undecided:
    要確認: スコアのない回答と、0.5 未満のスコアまたは裏付けのない事実を含む回答です。
  samples:
    3/10: 代わりにそう述べたサンプルの数で、較正はしていません。「別の関係で」は同じ二つのものを別の関係で結んだもので、多くは同じ事実の言い換えです。
  verdicts:
    照合結果: 参照文書が事実を裏付けるか、矛盾するか、記載がないかを、決め手となった引用とともに示します。
  audit:
    橙色の文: 裏付けのない事実、または 0.5 未満の事実を含む文です。クリックするとその行に移動します。
  witness:
    検証モデルの候補: その事実だけを改めて尋ねたときのモデルの答えです。これも誤りのことがあります。
  gold:
    ✓ と ✗: 入力の正解データによる採点です。正解の根拠にない事実は、真でも誤りと数えます。「見かけの正解」は、回答は正しいが事実に誤りがあるものです。
  marks:
    スコアなし: リクエストの失敗や出力の打ち切りなどで、スコアがそろっていない回答です。理由は各カードに示します。
    判定: reviews.csv に保存するまでは、このブラウザの中だけに残ります。較正に使えるのはランダム順の判定だけです。
    キー操作: J と K で移動。R・W・U（または 1・2・3）で正しい・誤り・不明。A でその回答の残りをすべて正しい。Backspace で取り消し。/ で検索。

plots_heading: 正解データで見たスコアの性能
plots:
  facts:
    name: 事実の信頼性曲線
    reading: 事実を確信度ごとにまとめた図です。点線上なら確信度 0.8 の事実の 80% が正しく、点線より下は過信です。ECE はずれの平均、縦線は 95% 区間です。
    task: 正しい事実と誤った事実の区別
  answers:
    name: 回答の信頼性曲線
    reading: 回答を確信度ごとにまとめた図です。点線上なら確信度 0.8 の回答の 80% が正しく、点線より下は過信です。ECE はずれの平均、縦線は 95% 区間です。
    task: 正答と誤答の区別
  spurious:
    name: 見かけの正解の ROC 曲線
    reading: 正答のうち、疑わしいものから順に警告した場合の図です。曲線が左上に近いほど、少ない誤警告で見かけの正解を多く検出できます。点線は偶然の水準です。
    task: 最も疑わしい事実による見かけの正解の検出
  wrong:
    name: 誤答の ROC 曲線
    reading: 疑わしい回答から順に警告した場合の図です。曲線が左上に近いほど、少ない誤警告で誤答を多く検出できます。点線は偶然の水準です。
    task: 誤答の検出
chance:
  better: "{task}は、偶然より優れています（ROC-AUC {area:.2f}、偶然は 0.5）。"
  worse: "{task}は、偶然より劣ります（ROC-AUC {area:.2f}、偶然は 0.5）。"
  unclear: "{task}が偶然より優れているとは言えません（ROC-AUC {area:.2f}、偶然は 0.5）。"
  undefined: "片方のクラスしかないため、{task}は評価できません。"

# Patterns and their replacements, in order. What none matches stays in English.
phrases:
  # The promise
  'at most ([\d.]+%) wrong or spurious with confidence ([\d.]+%)': '信頼度 \2 で、誤答または見かけの正解が \1 以下'
  'at most ([\d.]+%) wrong with confidence ([\d.]+%)': '信頼度 \2 で、誤答が \1 以下'
  'Of accepted answers to questions like the labelled ones: (.*?以下)\.': 'ラベル付きの質問と同様の質問について、採用された回答は、\1です。'
  '([\d,]+) labels cannot support (.*?以下)\.': 'ラベル \1 件では「\2」を保証できません。'
  'About ([\d,]+) labels like these would\.': '同様のラベルが約 \1 件あれば足ります。'
  'No threshold reaches it even on these labels.*?or method\.': 'このラベルの上でも届くしきい値がないため、ラベルを増やしても見込みは薄いです。alpha を上げるか、モデルか手法を改めてください。'
  '(?:These|The labels so far) would pass at alpha ([\d.]+)\.': 'alpha を \1 にすれば、現在のラベルでも足ります。'
  'A curve of this calibrator falls.*?Refit it\.': '較正曲線が右下がりのため、適用していません。較正し直してください。'
  'This calibrator does not record.*?have them checked\.': 'この較正器にはラベルの言語・プロンプト・温度の記録がないため、同じであることを前提とします。確認するには較正し直してください。'
  'The calibrator was (.*?): its guarantee does not hold for ([\d,]+) of ([\d,]+) questions?, left uncalibrated and sent to review\.': '較正時と条件が異なるため（\1）、\3 問中 \2 問は保証の対象外です。較正せず、要確認としました。'
  'That takes on trust that the replies were made as those were\.': 'これは、出力が較正時と同じ方法で作られたことを前提とします。'
  'The confidences of triples are not calibrated: (.*?)\.( |$)': '事実の確信度は較正されていません：\1。'
  'The confidences of answers are not calibrated: (.*?)\.( |$)': '回答の確信度は較正されていません：\1。'
  'too few labels \((\d+); a curve needs (\d+)\)': 'ラベルが不足しています（\1 件、必要数は \2 件）'
  'the labels are of one class, all right': ラベルがすべて「正しい」です
  'the labels are of one class, all wrong': ラベルがすべて「誤り」です
  'higher scores were no more often right': スコアが高くても正解率が上がりませんでした
  # Statuses, alone or counted in the summary
  '(^|\d )ok\b': '\1正常'
  '(^|\d )failed\b': '\1失敗'
  '(^|\d )unparsed\b': '\1解析不能'
  '(^|\d )unjudged\b': '\1未採点'
  '(^|\d )not asked\b': '\1未送信'
  '(^|\d )refused by the model': '\1モデルが拒否'
  '(^|\d )filtered by the service': '\1サービスが遮断'
  '(^|\d )cut off in part': '\1一部打ち切り'
  '(^|\d )cut off at the token cap': '\1トークン上限で打ち切り'
  '(^|\d )cut off\b': '\1打ち切り'
  '(^|\d )no answer\b': '\1回答なし'
  '(^|\d )no triples\b': '\1事実なし'
  '(^|\d )no confidence\b': '\1確信度なし'
  '(^|\d )empty answer': '\1応答なし'
  '(^|\d )declined to answer': '\1回答を辞退'
  '(^|\d )checked in part': '\1一部のみ検証'
  'no triple to ask again for ([\d,]+) sentences?': '問い直せるトリプルのない文が \1 件'
  'the witness gave no answer': 検証モデルが答えませんでした
  'no reply given': 出力が与えられていません
  '(^|\d )no passages\b': '\1参照文書なし'
  '(^|\d )no log-probabilities(: the other .*)?': '\1対数確率なし'
  '(^|\d )one reply(: a vote .*)?': '\1出力が一つだけ'
  '(\d+) of (\d+) replies, by the token cap': '\2 件中 \1 件（トークン上限）'
  "(\\d+) of (\\d+) replies, by the service's filter": '\2 件中 \1 件（サービスのフィルター）'
  # The summary
  '(\d[\d,]*) (正常|失敗|解析不能|未採点|未送信|モデルが拒否|サービスが遮断|\w*打ち切り|\w+なし|出力が一つだけ|回答を辞退|一部のみ検証)': '\2 \1 件'
  '(\d[\d,]*) questions?: ': '質問 \1 件：'
  '(\d[\d,]*) repl(?:y|ies): ': '出力 \1 件：'
  '(\d[\d,]*) facts? checked: ': '照合した事実 \1 件：'
  '(\d[\d,]*) facts? asked again of (.*?): ([\d,]+) with another object suggested': '\2 に問い直した事実 \1 件：別の値の提案 \3 件'
  '(\d[\d,]*) supported': '裏付けあり \1 件'
  '(\d[\d,]*) contradicted': '矛盾 \1 件'
  '(\d[\d,]*) not found': '記載なし \1 件'
  '(\d[\d,]*) of ([\d,]+) answers? right': '回答 \2 件中 \1 件が正答'
  '(\d[\d,]*) of them spurious': 'うち \1 件は見かけの正解'
  '(\d[\d,]*) accepted, the rest to review': '採用 \1 件、残りは要確認'
  '(?<=[件答解認]), ': 、
  '(?<=[件答解認])\.( |$)': 。
  # The plots
  '^Share that is right$': 正しい割合
  '^Confidence$': 確信度
  '^Count$': 件数
  '^Share of the others flagged$': 誤警告の割合
  '^Share of spurious answers flagged$': 検出した見かけの正解の割合
  '^Share of wrong answers flagged$': 検出した誤答の割合
  '^Weakest triple:': '最も疑わしい事実:'
  '^Answer:': '回答:'
  '\bundefined\b': 算出不能
  'no \w+ case': 片方のクラスがありません
