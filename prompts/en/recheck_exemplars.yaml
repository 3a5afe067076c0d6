# Every probe pays for these, so they are short: a person, a year, a place and a count.
recheck:
  - {subject: Moby-Dick, relation: author, object: Herman Melville}
  - {subject: Eiffel Tower, relation: year completed, object: "1889"}
  - {subject: Rijksmuseum, relation: located in, object: Amsterdam}
  - {subject: cello, relation: number of strings, object: "4"}
