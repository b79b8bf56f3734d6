# Word lists are separated by white space, and written in lower case. Any form of a word stands for all of them.

asking: want need looking buy find show recommend suggest sell carry have got get after searching shopping

stop: >-
  i i'm i'd i've i'll im me my we our us you your he she his her it its it's they them their a an the some any this that these
  those there here is are am was were be been do does did don't can could would should will may might have has got get to of
  and or but so if as at by from about for with on than then too very really just also maybe please thanks thank hi hello
  hey um uh well ok okay what which who how where when want wanna need like looking look buy purchase find show recommend
  recommendation suggest sell searching shopping help give tell something anything thing things stuff kind sort good nice
  decent great best cheap cheaper cheapest affordable inexpensive budget price priced cost costs around approximately roughly
  dollars dollar bucks less more trying interested what's let's see available options ideally preferably

measures: pair pairs couple

describing: >-
  black white red blue green yellow pink purple grey gray brown gold silver orange navy beige men man women woman kid kids
  child children boy girl baby mom mum dad wife husband friend girlfriend boyfriend small medium large big little size new
  one ones gift present birthday today now wireless waterproof lightweight portable warm comfortable set kit pack piece
  product item gear equipment clear xl xs xxl inch ft gal cordless electric outdoor indoor leather
  silver copper rubber color colour summer winter outer inner amazing stunning matching charming

# The name of a thing ends where one of these begins.
breaks: for with without in by w/ featuring including includes fits compatible that which to from under below over around between of on at

# Straight after the wanted word, these make it another thing: a desk lamp is no desk.
heads: >-
  case cover sleeve skin protector stand holder mount bracket dock charger cable cord adapter battery strap band bag backpack
  pouch rack shelf hook hanger organizer cabinet cart tray basket bin box pad mat cushion liner filter cleaner brush wipe
  spray polish oil lube soap detergent blade bit belt hose valve pump motor switch remote control controller knob handle
  hinge lock key light lamp bulb shade table desk chair stool bench sheet pillow blanket towel mug cup glass bottle pot pan
  lid maker machine grinder press opener sharpener warmer heater cooler fan speaker headphone keyboard mouse lens tripod
  lace insole sock glove helmet shoe boot jacket shirt jersey short pant hat cap tire tube pedal saddle seat bell chain
  wheel fender tool wrench sticker decal toy food bowl bed leash collar frame panel rod ring clip clamp tape paint
  topper dispenser scale tip part accessory refill replacement repair hub grip guard runner cloth bar mixer
  rail lever tank slab molding trim stain primer tile plate seal gasket bolt screw nozzle spout drain pipe plug socket
  outlet sensor timer gauge shield screen net scoop spoon knife caddy carrier pin patch charm wax gel cream powder

# These pairs are still the first thing.
same_thing: sofa-bed drill-driver light-bulb light-fixture vacuum-cleaner

# Phrases of titles that name no goods and end no name.
idioms: >-
  short-sleeve long-sleeve cap-sleeve light-blue light-gray light-grey light-green light-pink light-brown light-weight
  all-in-one built-in plug-in walk-in slide-in drop-in slip-in spaghetti-strap ankle-strap hard-cover

# After a word, these name a field and no one thing: camping gear.
generic: gear equipment supplies products items essentials

# A request that opens with one of these describes the thing without naming it.
placeholders: something anything

accessories: >-
  case sleeve protector charger adapter holder bracket refill replacement accessory decal sticker strap cover

extras: with includes including plus
made_for: for fits compatible

puffery: new premium official genuine authentic bestseller sale hot upgraded original deluxe professional

endings: ""

goods: >-
  phone smartphone laptop tablet computer monitor tv television camera earbud watch sneaker sandal dress skirt tee sweater
  hoodie coat jean legging scarf necklace bracelet earring bike bicycle tent duvet comforter quilt mattress sofa couch rug
  curtain mirror kettle toaster blender oven microwave refrigerator fridge washer dryer dishwasher vacuum drill saw mower
  faucet sink toilet door window tile coffee tea candle book suitcase wallet umbrella dumbbell ball racket printer router ladder grill

# Each line holds words that mean the same; a hyphen joins the words of a phrase.
synonyms:
  - sneakers trainers
  - sofa couch
  - tv television
  - fridge refrigerator
  - phone smartphone cellphone
  - bike bicycle
  - earbuds earphones
  - duvet comforter quilt
  - pants trousers
  - t-shirt tee tshirt
  - sweater jumper pullover
  - backpack rucksack daypack
  - suitcase luggage
  - faucet tap
  - flashlight torch
  - power-bank portable-charger
  - gray grey
  - molding moulding
  - curtain drape
  - trash-can garbage-can wastebasket
  - air-conditioner ac
  - washing-machine washer
  - purse handbag
  - frying-pan skillet
  - jewelry jewellery
  - coffee-maker coffee-machine
  - vacuum hoover
  - allen-key hex-key allen-wrench
  - sunglasses sunnies
  - hoodie hoody
  - stroller pram pushchair
  - diaper nappy
  - swimsuit bathing-suit
  - pajamas pyjamas
  - raincoat rain-jacket

# The first word covers the others, and not the other way round.
kinds:
  - headphones earbuds earphones headset
  - shoes sneakers trainers boots sandals loafers
  - sneakers running-shoes
  - trainers running-shoes
  - earbuds airpods
  - computer laptop desktop macbook chromebook
  - laptop macbook chromebook
  - phone iphone
  - tablet ipad
  - watch smartwatch
  - jacket parka anorak windbreaker blazer
  - coat parka jacket
  - bag backpack tote duffel handbag
  - hat cap beanie
  - pants jeans leggings chinos joggers
  - jewelry necklace bracelet earrings pendant bangle choker
  - clothes shirt dress jacket pants sweater hoodie skirt tee shorts
  - cookware pan pot skillet saucepan wok
  - furniture sofa table chair desk bookcase dresser

# Plurals that the stemmer does not know.
plurals: [scarf scarves, knife knives, shelf shelves, bookshelf bookshelves, loaf loaves, mouse mice]

# Units as they are said, after the form that titles use. They count only after a number.
units:
  - in inch inches
  - ft foot feet
  - gal gallon gallons
  - lb lbs pound pounds
  - oz ounce ounces
  - volt v volts
  - watt w watts
  - amp amps
  - qt quart quarts
  - l liter liters litre litres

# Headers of a table of questions and answers.
question_headers: questions q title faq
answer_headers: answers a body text reply response content
