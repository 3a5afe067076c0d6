# Every probe pays for these, so they are short: a person, a year, a place and a count.
- {probe: "(Moby-Dick, author, ?)", missing: Herman Melville}
- {probe: "(Eiffel Tower, year completed, ?)", missing: "1889"}
- {probe: "(Rijksmuseum, located in, ?)", missing: Amsterdam}
- {probe: "(cello, number of strings, ?)", missing: "4"}
