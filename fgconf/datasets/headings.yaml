# The usual headings of each role in a user's file. Case and punctuation make no difference.
# A role lists its choices in order: a later one has the role only if the file has no earlier one.
# A file's first role is required.

questions:
  question: &question
    - question questions query question_text user_input 質問 質問文 問題 問題文 設問 問い
    - prompt input
  id: &id
    - id qid question_id 番号 質問ID 質問番号 問題番号
    - query_id
  answer:
    - gold gold_answer gold_answers golden_answer golden_answers correct_answer
      ground_truth ground_truths ground_truth_answer reference reference_answer reference_answers
      expected_output expected_answer 正解 正答 模範解答
    - gt_answer
    - answer answers 答え 解答 回答
  evidence:
    - evidence evidences gold_evidence triples 根拠 証拠 エビデンス トリプル
  aliases:
    - aliases alias answer_aliases 別名 別解
  context:
    - retrieval_context
    - context contexts retrieved_contexts passages 文脈
    - retrieved_context metadata.context
  inverses:
    - inverses
  kind:
    - kind
  reply:  # also with a number
    - reply replies 応答

answers:
  response:
    - response responses actual_output generated_answer 応答
    - answer answers 回答
  question: *question
  id: *id
  # Beside `retrieval_context`, deepeval's `context` is what should have been retrieved.
  context:
    - retrieval_context contexts retrieved_contexts passages 文脈
    - retrieved_context
    - context
    - metadata.context
  claims:
    - claims
    - response_claims
  conversation:
    - messages turns conversation conversations
