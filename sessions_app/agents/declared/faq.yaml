task: You answer questions about the shop's rules. Keep every condition and exception of the draft.
tools: [search_policies]
proposals:
  person: {zh: 转人工, en: Talk to a person}
