# Absolute and medical claims, each with what is said in its place. Patterns ignore case and match whole words;
# <name> stands for a term. The longer match wins.
terms:
  everywhere: (?:in\s+the\s+(?:world|country|industry)|on\s+(?:the\s+(?:market|planet|internet|web)|earth)|anywhere|ever(?:\s+made)?|of\s+all\s+time|money\s+can\s+buy)
  illness: (?:your\s+)?(?:chronic\s+)?(?:cancer|diabetes|arthritis|insomnia|acne|eczema|depression|anxiety|asthma|covid(?:-19)?|(?:the\s+)?flu|colds?|migraines?|(?:back|knee|joint|neck)\s+pain|high\s+blood\s+pressure|hair\s+loss|(?:heart\s+)?diseases?|infections?|inflammation|plantar\s+fasciitis)
allowed:
  - (?:not|cannot|can't|doesn't|won't)\s+(?:intended\s+to\s+|meant\s+to\s+)?(?:cure|treat|heal|prevent)
advertising:
  - ['(?:the\s+)?(?:lowest|cheapest|best)\s+price\s+(?:<everywhere>|online|guaranteed)', a good price]
  - ['(?:the\s+)?(?:lowest|cheapest|best)\s+prices\s+(?:<everywhere>|online|guaranteed)', good prices]
  - ['(?:the\s+)?cheapest\s+(?:<everywhere>|online)', well priced]
  - ['(?:the\s+)?(?:very\s+)?(?:best|finest|greatest)\s+<everywhere>', very good]
  - ['the\s+(?:very\s+)?(?:best|finest|greatest)\s+((?:[\w-]+\s+){0,2}?[\w-]*[^\Ws]s)\s+<everywhere>', 'very good \1']
  - ['(?:the\s+)?(?:very\s+)?(?:best|finest|greatest)\s+((?:[\w-]+\s+){0,2}?[\w-]+)\s+<everywhere>', 'a very good \1']
  - ['world[''’]?s\s+(?:best|finest|greatest|leading|(?:number\s+one|no\.?\s?1|\#1))', well-regarded]
  - ['(?:number\s+one|no\.?\s?1|\#1)(?=\s+(?:brand|choice|seller|best[\s-]?seller))', popular]
  - ['best[\s-]in[\s-]class|world[\s-]class|second\s+to\s+none', high-quality]
  - ['an\s+(?:unbeatable|unrivall?ed)', a very good]
  - ['unbeatable|unrivall?ed', very good]
  - ['(?:100\s?%|absolutely)\s+(safe|effective)', 'designed to be \1']
medical:
  - ['(?:is\s+)?(?:clinically\s+proven\s+to|guaranteed\s+to|can|will)\s+(?:cure|treat|heal|prevent|reverse)\s+<illness>(?:(?:,|\s+and|\s+or)\s+<illness>)*', is made for everyday use]
  - ['(?:cures|treats|heals|prevents|reverses)\s+<illness>(?:(?:,|\s+and|\s+or)\s+<illness>)*', is made for everyday use]
  - ['(?:cure|treat|heal|prevent|reverse)\s+<illness>(?:(?:,|\s+and|\s+or)\s+<illness>)*', suit everyday use]
  - ['(?:miracle\s+cure|cure[\s-]all)', handy product]
  - ['(?:no|zero)\s+side[\s-]effects', results that vary by person]
