# Regular expressions over the text as it was written; case is ignored.
# Words that announce another request.
another: '\b(?:(?:oh,? )?and also|oh,? and|by the way|btw|another thing|one more thing|while you''re at it)\b|(?<=[,.;?!]) (?:also|plus)\b'
# Words that announce a next step.
then: '\b(?:and then|then|after that)\b|\band (?=check ?out\b|pay\b|place the order\b)'
pause: '[;?!\n]|[,.](?![0-9])(?: and\b)?|\band (?=(?:what|what''s|where|where''s|when|how|do|does|can|could|is|are|will|i|i''d|show|find|tell|recommend|check|track|cancel|add|remove|remember|forget|compare|suggest)\b)'
# A clause that leans on its neighbour: a condition, a reason or a consequence.
leaning: '^(?:if|because|since|so|but|or|otherwise|unless|which|that|with|without|preferably|ideally|something|nothing|for|in case)\b'
# A clause that asks a question or for something to be done.
asking: '^(?:what|where|when|how|which|why|who|do|does|did|can|could|is|are|will|would|has|have|any|got)\b|\b(?:want|need|i''d like|i''ll take|looking for|show|find|get me|tell|recommend|suggest|check|checkout|track|cancel|add|put|remove|empty|apply|use|remember|forget|compare|buy|book|pay|refund|return|change|place)\b'
