# The words by which relations.py compares relations. Spaces part them.

# Each concept, and the words for it. A + joins two concepts that one word holds.
concepts:
  birth: birth born 生まれた 生まれ 出生 誕生 生誕 出身
  birth+place: birthplace hometown
  birth+time: birthday birthdate 生年月日 生年
  death: death died dead 死亡 死没 死去 没
  burial: burial buried 埋葬
  director: director directed 監督
  author: author authored writer wrote written 作者 著者 原作者
  creator: creator created
  composer: composer composed 作曲
  performer: performer performed singer sang sung artist 歌手
  developer: developer developed 開発
  manufacturer: manufacturer manufactured maker made produced producer 製造 制作 製作
  founding:
    founding founder founded inception established establishment foundation formed formation
    設立 創立 創業 創設 結成
  publication: publication published release released 公開 発売 出版 リリース 発表
  discovery: discovery discovered 発見
  spouse: spouse married 配偶者
  spouse+male: husband 夫
  spouse+female: wife 妻
  sibling: sibling 兄弟
  sibling+male: brother 兄 弟
  sibling+female: sister 姉妹 姉 妹
  neighbour: neighbour neighbor neighbouring neighboring borders border adjacent 隣接
  parent: parent 両親 親
  parent+male: father dad 父親 父
  parent+female: mother mom 母親 母
  child: child children 子供 子
  child+male: son 息子
  child+female: daughter 娘
  education:
    education educated studied graduated attended alma mater university school 学歴 大学 卒業
    educational institution
  employer: employer employed
  headquarters: headquarters headquartered hq 本社 本部
  religion: religion worldview faith religious affiliation 宗教
  occupation: occupation profession job 職業
  work: work worked workplace
  language: language languages speaks spoken signed 言語
  population: population inhabitants 人口
  country: country nation citizenship citizen nationality 国籍
  city: city town 都市
  continent: continent 大陸
  place: place located location situated based lies 所在地 所在 場所 位置
  time: time date year day 年月日 時期

# The last kanji of a word that is not listed above, and the concept that it adds, if any.
endings: {地: place, 年: time, 日: time, 国: country, 者: ""}

# Beside a concept, these add nothing: "music genre", "languages spoken or written".
implied:
  genre: music musical film literary
  language: author work original
  position: team speciality
  country: original

# These say nothing of which relation it is.
empty:
  a an the is are was were be has have had of in on at to by for from as or and its his her s
  name named official main primary origin originated associated played plays received

# Concepts that hold both ways round.
symmetric: spouse sibling neighbour

# "Spielberg directed Jaws" turns "director" round, but "Apple founded 1976" turns nothing round.
active: directed wrote authored created composed performed sang developed produced founded
