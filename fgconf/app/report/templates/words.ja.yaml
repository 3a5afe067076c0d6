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
no_guarantee: 保証の対象外：{mismatch}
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
passage: 文書 {n}：
closest: 語句が最も近い箇所（文書 {n}）：

# Marks and the random queue
marks: {right: 正しい, wrong: 誤り, unsure: 不明}
rest_right: 残りはすべて正しい
random_rules: "判定が偏りのない標本になるよう、スコアを隠してランダムな順に並べています。\
  回答を飛ばさず、すべての行を判定してください。分からないときは「不明」を選びます（誤りとして数えます）。\
  キー：R 正しい、W 誤り、U 不明、A この回答の残りをすべて正しい、Z 元に戻す。"
needed: "{target} 件中 {start} 件を順に判定済み。あと {needed} 件必要です。"
waiting: "{gap} 番が未完了です。その先の判定済み {waiting} 件は、そこまで進むと数に入ります。"
enough: "{target} 件すべて判定しました。保存したファイルを指定して実行してください：fgconf calibrate {folder} --reviews reviews.csv --out calibrator.json"
further: （ラベルが足りないと言われたら、あと {needed} 件判定すると先頭の {stop} 件を使えます。）
empty_queue: スコアのそろった回答がないため、較正できません。
undo: 元に戻す
set_aside: 変更された、またはこの結果にない回答 {n} 件の判定は、適用していません。
next: 最初の未判定へ
not_kept: このブラウザは判定を保持できません。ページを離れる前に reviews.csv を保存してください。

# reviews.csv
save: reviews.csv を保存
unsaved: 未保存の判定があります
load: 読み込む
saved: 判定 {n} 件を reviews.csv としてダウンロードしました。
loaded: 判定 {n} 件を読み込みました。うち {changed} 件は以前の判定を置き換えました。
not_loaded: "{name} からは何も読み込んでいません。"
not_utf8: UTF-8 のテキストではありません。「CSV UTF-8」形式で保存してください。
bad_heading: 見出し key、position、mark の行が必要です。
bad_quotes: "{row} 行目の引用符が対応していません。"
bad_key: "{row} 行目の key が空欄か、編集されているか、新しい fgconf のものです。"
bad_mark: "{row} 行目の判定が「{mark}」です。right、wrong、unsure のいずれか、または空欄にしてください。"
bad_place: "{row} 行目の position は、その回答にありません。"
other_question: "{row} 行目は別の質問の判定です。並べ替えは行全体で行ってください。"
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
    橙色の文: 裏付けのない文で、濃い部分が疑わしい語句です。クリックするとその行に移動します。
    灰色の文: あいさつや回答の辞退など、照合していない部分です。
  witness:
    検証モデルの候補: その事実だけを改めて尋ねたときのモデルの答えです。これも誤りのことがあります。
  gold:
    ✓ と ✗: 入力の正解データによる採点です。正解の根拠にない事実は、真でも誤りと数えます。「見かけの正解」は、回答は正しいが事実に誤りがあるものです。
  marks:
    スコアなし: リクエストの失敗や出力の打ち切りなどで、スコアがそろっていない回答です。理由は各カードに示します。
    判定: reviews.csv に保存するまでは、このブラウザの中だけに残ります。回答が変わらない限り、再実行しても残ります。較正に使えるのはランダム順の判定だけです。
    キー操作: J と K で移動。R・W・U（または 1・2・3）で正しい・誤り・不明。A でその回答の残りをすべて正しい。Backspace で判定を消去。Z で元に戻す。/ で検索。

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

# By code: core/templates/notes.yaml has the English of the notes, and core/status.py of the statuses.
notes:
  sentences: "{parts}"

  questions: 質問 {count:,} 件：{tally:、}。
  tally: "{status!b} {count:,} 件"
  replies: 出力 {count:,} 件：解析不能 {unparsed:,} 件、打ち切り {cut:,} 件。
  versions: "{model} の出力には複数のバージョンが混在しています：{tally:、}。"
  version: "{version} が {count:,} 件"
  verdicts: 照合した事実 {count:,} 件：{tally:、}。
  supported: 裏付けあり {count:,} 件
  contradicted: 矛盾 {count:,} 件
  not found: 記載なし {count:,} 件
  witnessed: "{by} に問い直した事実 {count:,} 件：別の値の提案 {others:,} 件。"
  right: 回答 {count:,} 件中 {right:,} 件が正答。
  right_and_spurious: 回答 {count:,} 件中 {right:,} 件が正答、うち {spurious:,} 件は見かけの正解。
  unjudged: 未採点 {count:,} 件。
  accepted: 採用 {count:,} 件、残りは要確認。

  goal: 信頼度 {confidence:f}% で、誤答が {risk:f}% 以下
  goal_with_spurious: 信頼度 {confidence:f}% で、誤答または見かけの正解が {risk:f}% 以下
  threshold: "{value:g} 以上を採用します（{goal}）。ラベル付きの回答 {labels} 件中 {accepted} 件が該当し、うち {mistakes} 件が誤りです。"
  no_threshold: ラベル {labels} 件では「{goal}」を保証できません。{advice}
  more_labels: 同様のラベルが約 {count:,} 件あれば足ります。
  out_of_reach: このラベルの上でも届くしきい値がないため、ラベルを増やしても見込みは薄いです。alpha を上げるか、モデルか手法を改めてください。
  too_early: この件数では、増やせば届くかどうか判断できません。少なくとも {count} 件にラベルを付けてください。
  larger_alpha: alpha を {alpha} にすれば、現在のラベルでも足ります。
  guarantee: ラベル付きの質問と同様の質問について、採用された回答は、{goal}です。
  unrecorded: この較正器にはラベルの言語・プロンプト・温度の記録がないため、同じであることを前提とします。確認するには較正し直してください。
  unversioned: この較正器にはモデルのバージョンの記録がないため、同じであることを前提とします。確認するには較正し直してください。
  given_replies: これは、出力が較正時と同じ方法で作られたことを前提とします。

  fitted_on: "{differences:、}"
  difference: "{name} が較正時は {then!s}、今回は {now!s}"
  among_others: "{mismatch} など"
  mismatched: 較正時と条件が異なるため（{mismatch}）、{count:,} 問中 {left:,} 問は保証の対象外です。較正せず、要確認としました。

  falling_curve: 較正曲線が右下がりのため、適用していません。較正し直してください。
  raw_triples: 事実の確信度は較正されていません：{reason}。
  raw_answers: 回答の確信度は較正されていません：{reason}。
  few_labels: ラベルが不足しています（{count} 件、必要数は {fewest} 件）
  all_right: ラベルがすべて「正しい」です
  all_wrong: ラベルがすべて「誤り」です
  flat: スコアが高くても正解率が上がりませんでした

  claim contradicted: 矛盾
  claim not found: 参照文書に記載なし
  claim doubtful: 疑わしい
  passage: 文書 {number}：
  witness: 検証モデルの候補：
  unchecked: 灰色の文は照合していません。

  axis_confidence: 確信度
  axis_count: 件数
  axis_right: 正しい割合
  axis_false_alarms: 誤警告の割合
  axis_spurious: 検出した見かけの正解の割合
  axis_wrong: 検出した誤答の割合
  legend_ece: ECE {value}、{count:,} 件
  legend_evidence: 最も疑わしい事実：ROC-AUC {value}
  legend_answer: 回答：ROC-AUC {value}
  estimate: "{value:.2f}"
  thin_estimate: "{value:.2f}（少数例）"
  undefined: 算出不能（片方のクラスのみ）

  # Statuses. The summary counts them by what stands before the colon.
  ok: 正常
  not_asked: 未送信
  no_reply_given: 失敗：出力が与えられていません
  witness_failed: 失敗：検証モデル：{reason}
  failed: 失敗：{reason}
  refused: モデルが拒否
  filtered: サービスが遮断
  unparsed: 解析不能
  no_answer: 回答なし
  no_triples: 事実なし
  no_confidence: 確信度なし
  cut_off: トークン上限で打ち切り
  cut_in_part: 一部打ち切り：{replies} 件中 {cut} 件（トークン上限）
  filtered_in_part: 一部打ち切り：{replies} 件中 {cut} 件（サービスのフィルター）
  one_reply: 出力が一つだけ：投票には二つ以上必要です
  no_logprobs: 対数確率なし：他の質問にはあるため、スコアを比べられません
  silent_witness: 確信度なし：検証モデルが答えませんでした
  unsettled_witness: 確信度なし：検証モデルが肯定も否定もしなかった事実があります
  witness_cut_off: 確信度なし：検証モデルの応答が上限の {cap} トークンで打ち切られました（--witness-max-tokens）
  empty: 応答なし
  declined: 回答を辞退
  no_passages: 参照文書なし
  checked_in_part: 一部のみ検証：問い直せるトリプルのない文が {count:,} 件
  nothing_to_ask: 確信度なし：問い直せるトリプルのない文が {count:,} 件
  other: "{text}"
