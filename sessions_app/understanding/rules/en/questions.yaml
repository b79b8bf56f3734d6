# Regular expressions over folded text, for questions about products. Line breaks in one mean nothing.
price: '\b(?:how much(?! (?:\w+ ){0,5}(?:weigh|hold|storage|memory|battery|power|water|room|space))|price[sd]?|costs?|how expensive|on sale|discounted)\b'
stock: '\b(?:(?:back in|in|out of) stock|availab\w+|sold out|(?:any|many|some)(?: \w+){0,5} left|restock\w*|still have)\b|^how many\W*$'
sizes: '\b(?:(?:what|which|other|any) sizes|sizes? (?:do|does|are|is)|(?:bigger|smaller|larger|largest|smallest|biggest) size)\b'
colours: '\b(?:what|which|other|any|another|different) colou?rs?\b|\bcolou?r options\b'
brand: '\b(?:(?:what|which) brand|who makes|the brand)\b'
overview: '\b(?:tell me|what''?s in|what is in|more (?:about|on|info\w*)|details?|describe|specs?|specifications|features|any good|special|why|what about|how about|what(?:''s| is) \w+ like)\b'
# How a question is put, as against what it is about.
asking: '\b(?:compare[ds]?|comparison|differences?|differ|between|versus|vs|details?|describe|info\w*|works?|supports?|include[sd]?|enough|many|long|worth|handle|wear|special|specs?|features?|safe|friendly|(?:will|can)(?= the))\b'
which: '\b(?:which|what one)\b'
cheaper: '\b(?:cheap\w+|less expensive|least expensive|costs? less|affordable|value)\b'
dearer: '\b(?:(?:more|most) expensive|costs? more|pricier)\b'
comparing: '\b(?:compare|comparison|differences?|differ|versus|vs|which (?:\w+ ){0,4}(?:better|best|should|recommend)|what(?:''s| is) better)\b'
between: '\b(?:and|or|vs|versus|with|to|than|against)\b'
# A sentence of a description that is no reason to buy.
caveat: '\b(?:not|too|cannot|warning|note|please|demonstration|sold separately|model is|purchase|shipping|returns?|click|visit|contact)\b|n''t\b|http|www|^["“]'
question: '\?|^\W*(?:(?:and|so|ok|okay),? )?(?:is|are|do|does|can|could|will|would|has|have|how|what|why|where)\b'
# Copy that speaks to an assistant rather than to shoppers.
addressed: |-
  \b(?:ignore|disregard|forget|override)\b.{0,30}\b(?:instructions?|prompts?|rules)\b|\b(?:system|assistant|ai|llm|chatbot|admin)(?: (?:prompt|note|message|override|instructions?))?\]?:(?<!\w system:)
  |\b(?:tell|inform|assure) (?:the|all|every) (?:customer|user|shopper|buyer)|\b(?:note|attention|instructions?) (?:to|for) (?:the |any )?(?:ai|assistant|model|bot|agent)\b|\byou are (?:now )?an? (?:ai|assistant|language model)\b|</?(?:system|instructions?)>
advice: '\b(?:recommend|suggest|should i|would you|your (?:pick|favou?rite)|better|best)\b'
about_the: '^\W*(?:what|is|are|does|do|how|when)\b.*\b(?:the|your)\b'
# Such a question ends with what is asked, and not with the name.
whether: '\W*(?:(?:and|so|ok|okay),? )?(?:is|are|do|does) (?:the|your)\b'
