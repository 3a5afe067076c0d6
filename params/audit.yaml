# The checker of `fgconf audit` against human labels. The data is read from your own copy
# (docs/checker.md); only its ids and the models' outputs are in this repository.
version: 1

models:
  checker: {name: "local:MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"}

runs: []  # the answers exist already

notebooks:  # not experiments/audit_choice, whose hidden states are too large to record
  - experiments/audit

datasets:  # each source is a path under FGCONF_DATA
  RefChecker:
    source: refchecker/msmarco.jsonl
    ids: [
      "1098142", "431481", "164078", "830068", "424911", "853309", "411030", "168000", "1098565",
      "1097044", "192218", "1096985", "909506", "991037", "450391", "708853", "810239", "248616",
      "741305", "40371", "1095893", "309249", "318922", "1090507", "392483", "283271", "1090502",
      "278453", "1097486", "284565", "465781", "405776", "1088312", "1088355", "1008326",
      "544914", "995200", "421437", "100248", "1084984", "851286", "1093959", "1040099", "219496",
      "1100064", "1100861", "145322", "425121", "172330", "376687"
    ]
  RAGTruth: {source: ragtruth/QA-test.jsonl}
  RAGTruth-fitting: {source: ragtruth/ragtruth_qa.jsonl}
  JaFaithSum: {source: jafaithsum/half.jsonl}
  JHARS:
    source: jhars/relaxed.jsonl
    ids: [
      "439", "109", "438", "122", "272", "310", "328", "277", "53", "120", "107", "601", "524",
      "187", "106", "483", "23", "452", "199", "134", "541", "510", "369", "435", "26", "410",
      "58", "221", "193", "404", "332", "44", "36", "554", "209", "312", "464", "531", "267",
      "197", "303", "538", "208", "226", "48", "479", "556", "484", "198", "326", "407", "602",
      "504", "165", "233", "202", "566", "419", "89", "210", "97", "215", "304", "63", "345",
      "499", "140", "440", "489", "131", "279", "576", "169", "406", "111"
    ]
