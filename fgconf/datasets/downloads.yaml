# Each public file, with the fields of `Source` in downloads.py.
jemhopqa:
  own_copy: jemhopqa/train_ver1.2.json
  url: https://raw.githubusercontent.com/aiishii/JEMHopQA/main/corpus_ver1.2/train_ver1.2.json
  sha256: e437d41f2fdac61b3954fb9d5d83a53c623db4194dec68b1cc8c406500d9e8ae
jemhopqa-dev:
  own_copy: jemhopqa/dev_ver1.2.json
  url: https://raw.githubusercontent.com/aiishii/JEMHopQA/main/corpus_ver1.2/dev_ver1.2.json
  sha256: f7b3a5b86f7f16ef230c1b4f4307c467dbc4bd5f3eb4b8b35f8397ce06820b38
2wiki:
  own_copy: 2wiki/dev*.json
  url: https://www.dropbox.com/s/ms2m13252h6xubs/data_ids_april7.zip?dl=1
  sha256: 95df2bf56fdabe034e27aebc580e02264232203cf52552f9efe8a919e5529eef
  member: dev.json
2wiki-train:
  own_copy: 2wiki/train*.json
  url: https://www.dropbox.com/s/ms2m13252h6xubs/data_ids_april7.zip?dl=1
  sha256: 95df2bf56fdabe034e27aebc580e02264232203cf52552f9efe8a919e5529eef
  member: train.json
mquake:
  own_copy: mquake/*.json
  url: https://raw.githubusercontent.com/princeton-nlp/MQuAKE/main/datasets/MQuAKE-CF-3k-v2.json
  sha256: f82091cbb668cef8f2537f79f1768af1840184450b347ff8c344336090ddc71e
nq301-labels:
  own_copy: nq301/*human.tsv
  url: https://raw.githubusercontent.com/ehsk/OpenQA-eval/main/data/NQ301_human.tsv
  sha256: 45ea9fa6106eb3a094efef41de12ce5b0bc88522cf310bcdf99277d4d297890e
nq301-gold:
  own_copy: nq301/*.jsonl
  url: https://raw.githubusercontent.com/ehsk/OpenQA-eval/main/data/model_outputs/NQ301_text-davinci-003_zeroshot.jsonl
  sha256: cc24fab0f974916a691d0b169de259363d469d0330e4735af2efa905e97481c4
