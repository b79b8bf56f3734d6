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
  trail: trail run(|s|ning|ner)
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
subject: "i "

# Airlines that go by one word, and devices that go by a model's name.
airlines: delta, united, american, southwest, jetblue, alaska, spirit, frontier, lufthansa, emirates, qantas, ryanair, easyjet, klm, ba, virgin(| atlantic), cathay(| pacific), ana, qatar, etihad, china (eastern|southern)
devices: iphone, ipad, macbook, galaxy, pixel, kindle, airpods, ps5, xbox, switch, thinkpad
