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
free_before: (free of|free from|no|without|non|zero|faux|vegan)(| added)
free_after: free
