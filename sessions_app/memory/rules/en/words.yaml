# Words are parted by commas; "(a|b)" is a choice. The keys are the same in every language.

# Goods that share a size.
families:
  shoes: >-
    shoe(|s), sneaker(|s), trainer(|s), boot(|s), sandal(|s), loafer(|s), slipper(|s), heel(|s), footwear, feet, foot,
    runners, cleats, flats, pumps, oxfords, mules, clogs, espadrille(|s)
  tops: >-
    top(|s), shirt(|s), t-shirt(|s), tshirt(|s), tee(|s), jacket(|s), coat(|s), sweater(|s), hoodie(|s), jumper(|s),
    blouse(|s), jersey(|s), cardigan(|s), blazer(|s), vest(|s), parka(|s), sweatshirt(|s), outerwear, fleece(|s),
    pullover(|s), polo(|s), tank(|s), knitwear, windbreaker(|s)
  bottoms: pant(|s), trouser(|s), jean(|s), shorts, legging(|s), skirt(|s), chino(|s), jogger(|s), waist, bottoms, tights
  dresses: dress(|es), gown(|s), jumpsuit(|s)
  clothes: clothes, clothing, apparel, pajamas, pyjamas, underwear
  rings: ring(|s)
  hats: hat(|s), cap(|s), helmet(|s), beanie(|s)
  gloves: glove(|s), mitten(|s)
  bras: bra(|s)
  socks: sock(|s)

# What else a label may call an allergen.
allergens:
  nut: nut(|s), almond(|s), walnut(|s), cashew(|s), hazelnut(|s), pecan(|s), pistachio(|s), peanut(|s), macadamia(|s)
  dairy: dairy, milk, lactose, cheese, butter, whey
  lactose: dairy, milk, lactose, cheese, whey
  gluten: gluten, wheat, barley, rye
  wool: wool, woolen, woollen, merino, lambswool, cashmere
  shellfish: shellfish, shrimp(|s), prawn(|s), crab, lobster
  seafood: seafood, fish, shrimp(|s), prawn(|s), crab, lobster
  fragrance: fragrance(|d), perfume(|d), scented
  latex: latex, natural rubber
other_allergens: egg(|s), soy, sesame, nickel, pollen, dust, down, feathers, alcohol, penicillin
free_before: (free of|free from|no|without|non|zero|faux|vegan)(| added)
free_after: free

spelt_out: {"i'm": i am, im: i am, "i've": i have, ive: i have, "i'd": i would, "i'll": i will, "don't": do not, dont: do not, "doesn't": does not, "didn't": did not, "can't": cannot, cant: cannot, can not: cannot, "won't": will not, "isn't": is not, "aren't": are not, "it's": it is, "that's": that is, "what's": what is, "you've": you have, "size's": size is, "name's": name is, "colour's": colour is, "color's": color is, "he's": he is, "she's": she is, i where: i wear, i ware: i wear, alergic: allergic, fav: favorite, fave: favorite}

# A size said for no goods is for the first family whose range holds it.
size_ranges: [[shoes, 3, 16], [bottoms, 26, 34], [shoes, 35, 50]]

cabins:
  economy: economy(| class), coach
  premium: premium economy
  business: business(| class)
  first: first class

activities:
  running: run(|s|ning|ner), jog(|ging|ger), (|half |half-)marathon(|s|er), 5k(|s), 10k(|s)
  trail: trail run(|s|ning|ner), run (|on )trails
  hiking: hik(e|es|ing|er), trek(|king), backpacking
  camping: camp(|ing|er)
  cycling: cycl(e|ing|ist), biking
  yoga: yoga, pilates
  gym: gym, work out, working out, lift weights, weightlifting
  swimming: swim(|ming|mer)
  basketball: basketball
  tennis: tennis
  commuting: commut(e|ing|er)
  travel: travel(|ing|ling|er|ler)
  gaming: gam(ing|er), video games
  cooking: cook(|ing), bak(e|ing|er)

# Traits with one key replace each other.
traits:
  skin: (oily|dry|combination|normal) skin, skin is (oily|dry)
  sensitive skin: sensitive skin, skin is sensitive
  foot width: (wide|narrow) feet, feet are (wide|narrow)
  arches: flat feet, high arches, flat-footed
  diet: vegan, vegetarian, pescatarian, gluten(-| )free
  hand: (left|right)(-| )handed
  cat: cat, (two|three|2|3) cats
  dog: dog, puppy, (two|three|2|3) dogs
  sleep: (side|back|stomach) sleeper

# What a question or a request to forget calls each kind.
kinds:
  size: size(|s), sizing, measurements
  brand: brand(|s)
  colour: colo(|u)r(|s)
  budget: budget(|s), price range, spend
  allergy: allerg(y|ies|ic), intoleran(t|ce)
  owned: own, bought, purchases, buy
  airline: airline(|s)
  cabin: cabin
  name: name
  use: hobbies, hobby, sports
  problem: problem(|s), complaint(|s)
liking: {liked: "like(|s), love, prefer, favo(|u)rite(|s)", disliked: "dislike(|s), hate, not like"}

# Put before a clause that leaves its subject out.
subjects: ["i ", "i am "]

# Airlines that go by one word, and devices that go by a model's name.
airlines: delta, united, american, southwest, jetblue, alaska, spirit, frontier, lufthansa, emirates, qantas, ryanair, easyjet, klm, ba, virgin(| atlantic), cathay(| pacific), ana, qatar, etihad, china (eastern|southern)
devices: iphone, ipad, macbook, galaxy, pixel, kindle, airpods, ps5, xbox, switch, thinkpad

# Recall leaves these out, and reads the others by their base form.
common_words: >-
  i, me, my, we, our, us, you, your, he, she, his, her, him, it, its, they, them, their, a, an, the, some, any, this, that, these, those,
  there, here, is, are, am, was, were, be, been, being, do, does, did, don, can, could, would, should, will, might, have, has, had, to, of,
  and, or, but, so, if, as, at, by, from, about, for, with, on, in, than, then, too, very, really, just, also, what, which, who, how,
  where, when, why, ok, okay, yes, yeah, oh, please, thanks, hi, hey, hello, kind, type
base_forms: {bought: buy, went: go, gone: go, got: get, gave: give, given: give, took: take, taken: take, made: make, sent: send, paid: pay, broke: break, broken: break, wore: wear, worn: wear, ran: run, saw: see, seen: see, came: come, found: find, lost: lose, left: leave, felt: feel, met: meet, won: win, ate: eat, drank: drink, flew: fly, chose: choose, chosen: choose, sold: sell, told: tell, said: say, wrote: write, written: write, began: begin, kept: keep, children: child, feet: foot}

# Each phrase's first and last day, in days ago.
days_ago: {day before yesterday: [2, 2], yesterday: [1, 1], last week: [14, 2], last month: [62, 10], the other day: [7, 1]}
dates:
  - '\b(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>MONTH)\b(?:,? ?(?P<year>\d{4}))?'
  - '\b(?P<month>MONTH) (?P<day>\d\d?)(?:st|nd|rd|th)?\b(?:,? ?(?P<year>\d{4}))?'
  - '\b(?P<month>MONTH),? (?:of )?(?P<year>\d{4})'
  - '\b(?:in|of|last|during) (?P<month>MONTH)\b'

# Headers and roles in a file of past conversations.
columns:
  customer: [customer id, user id, buyer, visitor, email]
  conversation: [conversation id, session, session id, chat id, thread]
  role: [speaker, sender, from, author]
  text: [message, content, body]
  at: [time, timestamp, date, sent at, created at, started at]
roles:
  shopper: [shopper, customer, user, buyer, visitor, client]
  shop: [shop, assistant, agent, bot, staff, seller, merchant, support, system]

# What demo customers say.
demo:
  goods: ["I'm looking for {goods}", "Do you have any {goods}?"]
  size: ["I wear a size {size} in {goods}", "For {goods} I usually take a {size}"]
  colour: ["I really like {colour}", "My favourite colour is {colour}"]
  brand: ["I always buy {brand}", "I'm a big fan of {brand}"]
  rival: ["I don't like {rival}", "Never recommend {rival} to me"]
  budget: ["My budget for {goods} is {budget}", "I never spend more than {budget} on {goods}"]
  reply: OK.
