# The English demo shop. Every brand and product is invented. zh.yaml explains the format.
colour_option: Color
colours: {Black: 30343b, White: 9aa3ad, Gray: 6b7280, Blue: 2563eb, Red: dc2626, Green: 15803d, Pink: db6f9b, Sand: b08d57, Brown: 8a5a33, Orange: ea6a12, Purple: 7c4dcc, Silver: 8793a1}
synonyms: {"runners, joggers": running shoes, "duvet, comforter": quilt, "earphones, headset": headphones, "cell phone, mobile": phone, rucksack: backpack, thermos: bottle}
kinds:
- code: RUN
  category: Sport > Shoes > Running Shoes
  picture: shoe
  options: {Color: [Black, White], Size: &shoes [6, 7, 8, 9, 10, 11, 12]}
  attributes: [Use, Material, Weight]
  products:
  - [Windmere, Drift Running Shoes, 79, "Soft cushioning for daily runs of up to 5K. The breathable mesh stays cool in summer.", Daily runs, Mesh, 245 g]
  - [Windmere, Daybreak Running Shoes, 49, "A steady ride and a durable sole for beginners. They are comfortable for walking too.", Beginners, Mesh, 280 g, {options: {Color: [Gray, Blue]}}]
  - [Fellwick, Steady Running Shoes, 95, "Firm arch support for flat feet and heavier runners. The wide toe box suits 5K to 10K.", Stability, Engineered mesh, 295 g, {options: {Color: [Black, Blue]}}]
  - [Larkstep, Feather Running Shoes, 69, "Very light and springy for a fast 5K. The thin sole is not meant for long distances.", Speed training, Thin mesh, 198 g, {options: {Color: [White, Orange]}}]
  - [Larkstep, Willow Women's Running Shoes, 74, "Shaped for women, with a snug heel. Gentle cushioning suits the treadmill and the park.", Easy runs, Knit, 215 g, {options: {Color: [Pink, White], Size: [5, 6, 7, 8, 9, 10]}}]
  - [Fellwick, Nightfall Running Shoes, 99, "A water-repellent upper handles light rain. Reflective heels help you be seen at night.", Rain and night, Coated fabric, 270 g, {options: {Color: [Black, Green]}}]
  - [Windmere, Longway Running Shoes, 139, "Thick cushioning saves your legs from 10K up to a half marathon.", Long distance, Woven mesh, 262 g, {options: {Color: [Blue, White]}}]
  - [Windmere, Carbon Race Running Shoes, 219, "A full carbon plate drives you forward on marathon day. They are too stiff for beginners.", Marathon racing, Thin mesh, 185 g, {options: {Color: [Red, White]}}]
  - [Fellwick, Scree Trail Running Shoes, 125, "Deep lugs grip mud and gravel, and a toe cap guards against rocks.", Trail, Ripstop, 310 g, {options: {Color: [Green, Gray]}}]
  - [Larkstep, Breeze Running Shoes, 55, "Open mesh keeps feet cool on short summer jogs.", Summer jogs, Mesh, 225 g, {sold_out: true}]
- code: BSK
  category: Sport > Shoes > Basketball Shoes
  picture: boot
  options: {Color: [Black, Red], Size: *shoes}
  attributes: [Use, Cut, Weight]
  products:
  - [Larkstep, Post High Basketball Shoes, 115, "A high collar supports the ankle, and an air heel softens landings.", Indoor courts, High, 420 g]
  - [Larkstep, Fastbreak Basketball Shoes, 89, "Low and nimble, for guards who cut quickly.", Indoor courts, Low, 350 g]
  - [Windmere, Blacktop Basketball Shoes, 59, "A thick rubber sole stands up to concrete.", Outdoor courts, Mid, 400 g]
- code: HIK
  category: Sport > Shoes > Hiking Boots
  picture: boot
  options: {Color: [Brown, Gray], Size: *shoes}
  attributes: [Use, Water resistance, Weight]
  products:
  - [Fellwick, Ridge Hiking Boots, 159, "A waterproof lining and stiff ankle support for long trips with a heavy pack.", Backpacking, Waterproof, 560 g]
  - [Fellwick, Creek Hiking Boots, 85, "Light and grippy, for weekend day hikes.", Day hikes, Water-repellent, 360 g]
- code: CAS
  category: Sport > Shoes > Sneakers
  picture: shoe
  options: {Color: [White, Sand], Size: *shoes}
  attributes: [Use, Material]
  products:
  - [Amblewood, Canvas Sneakers, 35, "They go with everything and are machine washable.", Everyday, Canvas]
  - [Amblewood, Leather Sneakers, 89, "Soft leather wipes clean and is smart enough for the office.", Work, Leather]
  - [Amblewood, Slip-On Walking Sneakers, 45, "No laces and a soft non-slip sole, for walking or standing all day.", Walking, Knit, {options: {Color: [Black, Gray]}}]
- code: TEE
  category: Sport > Clothing > T-Shirts
  picture: shirt
  options: {Color: [Black, White, Blue], Size: &clothes [S, M, L, XL]}
  attributes: [Material, Fit]
  products:
  - [Windmere, Quick-Dry T-Shirt, 19, "It wicks sweat and does not cling, for running and the gym.", Polyester, Slim]
  - [Amblewood, Heavy Cotton T-Shirt, 24, "Thick cotton with a collar that keeps its shape.", Cotton, Relaxed]
  - [Fellwick, Merino T-Shirt, 55, "Wool stays fresh for days of hiking or travel.", Merino wool, Regular]
- code: JKT
  category: Sport > Clothing > Jackets
  picture: jacket
  options: {Color: [Black, Green], Size: *clothes}
  attributes: [Season, Material, Weight]
  products:
  - [Fellwick, Storm Rain Jacket, 149, "Waterproof and windproof, with taped seams and underarm vents.", Spring and fall, Three-layer nylon, 480 g]
  - [Windmere, Packable Wind Jacket, 39, "Light and breathable, and it packs into its own pocket.", Summer, Nylon, 120 g, {options: {Color: [White, Pink]}}]
  - [Fellwick, Summit Down Jacket, 199, "Lofty goose down keeps you warm well below freezing.", Winter, Goose down, 620 g]
  - [Amblewood, Fleece Jacket, 45, "Soft and warm, on its own or under a shell.", Fall and winter, Fleece, 380 g]
- code: PNT
  category: Sport > Clothing > Pants and Shorts
  picture: trousers
  options: {Color: [Black, Gray], Size: *clothes}
  attributes: [Use, Material]
  products:
  - [Windmere, Lined Running Shorts, 25, "A liner prevents chafing, and the back pocket holds your keys.", Running, Polyester]
  - [Stillreed, High-Waist Leggings, 39, "Four-way stretch with a waistband that stays put.", Yoga and gym, Nylon and spandex]
  - [Amblewood, Fleece Sweatpants, 35, "Brushed inside for cold mornings and lounging.", Winter, Cotton blend]
- code: SOX
  category: Sport > Clothing > Socks
  picture: sock
  options: {Color: [White, Black]}
  attributes: [Material, Pack]
  products:
  - [Windmere, Cushioned Running Socks, 12, "Padded heels and toes help prevent blisters.", Quick-dry yarn, 3 pairs]
  - [Fellwick, Wool Hiking Socks, 18, "Thick, warm and absorbent on long walks.", Wool blend, 2 pairs]
- code: YOG
  category: Sport > Fitness > Yoga Mats
  picture: mat
  options: {Color: [Purple, Green]}
  attributes: [Thickness, Material, Weight]
  products:
  - [Stillreed, Thick Starter Yoga Mat, 22, "Extra padding is kind to beginners' knees.", 10 mm, Foam, 1 kg]
  - [Stillreed, Natural Rubber Yoga Mat, 68, "It grips even with sweaty hands, and has alignment lines.", 5 mm, Natural rubber, 2.8 kg]
  - [Stillreed, Folding Travel Yoga Mat, 34, "It folds to the size of a book for your suitcase.", 2 mm, Suede and rubber, 0.9 kg]
- code: DUM
  category: Sport > Fitness > Dumbbells
  picture: dumbbell
  attributes: [Weight, Material]
  products:
  - [Anvilton, Adjustable Dumbbell, 129, "Turn the handle to change the weight. One replaces a whole rack at home.", 2 to 24 kg, Steel]
  - [Anvilton, Coated Dumbbell Pair, 18, "A soft coating protects floors. They suit beginners and aerobics.", 2 kg each, Coated iron]
- code: BAG
  category: Sport > Outdoors > Backpacks
  picture: backpack
  options: {Color: [Black, Blue]}
  attributes: [Capacity, Use, Weight]
  products:
  - [Fellwick, Vented Hiking Backpack, 79, "A mesh back keeps you cool, and a rain cover is included.", 30 L, Hiking, 950 g]
  - [Amblewood, Commuter Backpack, 49, "A padded sleeve fits a 16-inch laptop, and the fabric sheds rain.", 22 L, Work and school, 720 g]
  - [Fellwick, Foldaway Backpack, 19, "It packs to the size of a fist, as a spare bag for travel.", 16 L, Travel, 160 g]
- code: TNT
  category: Sport > Outdoors > Tents
  picture: tent
  attributes: [Sleeps, Weight]
  products:
  - [Fellwick, Lightweight Two-Person Tent, 189, "Double walls and aluminum poles handle rain and wind on backpacking trips.", 2 people, 1.8 kg]
  - [Fernford, Pop-Up Family Tent, 99, "It opens with one pull and has room for the kids.", 4 people, 4.2 kg]
- code: RKT
  category: Sport > Games > Tennis Rackets
  picture: racket
  attributes: [Level, Material, Weight]
  products:
  - [Larkstep, Rally Tennis Racket, 39, "A large head forgives off-center hits. It comes strung.", Beginner, Aluminum, 270 g]
  - [Larkstep, Baseline Tennis Racket, 129, "A stiff frame gives control and spin to regular players.", Advanced, Graphite, 300 g]
- code: EAR
  category: Electronics > Audio > Headphones
  picture: headphones
  options: {Color: [Black, White]}
  attributes: [Fit, Connection, Battery life, Noise control]
  products:
  - [Hushwell, Pebble Wireless Earbuds, 29, "Small and light, and comfortable through long calls and lectures.", Open ear tip, Bluetooth 5.3, 24 hours, None]
  - [Hushwell, Quiet Noise Cancelling Earbuds, 69, "Active noise cancelling quiets the train on your commute. They pair with two devices at once.", In-ear, Bluetooth 5.3, 32 hours, Active]
  - [Sonnara, Sprint Wireless Earbuds, 45, "Ear hooks stay put while running, and they are sweatproof.", Ear hook, Bluetooth 5.3, 28 hours, None, {options: {Color: [Black, Green]}}]
  - [Sonnara, Bone Conduction Headphones, 99, "They leave your ears open to traffic while you run or cycle.", Open-ear, Bluetooth 5.2, 10 hours, None]
  - [Hushwell, Deep Noise Cancelling Headphones, 199, "Strong noise cancelling and soft cushions for long flights and busy offices.", Over-ear, Bluetooth 5.4, 60 hours, Active, {sale: 179}]
  - [Norlume, Arena Gaming Headphones, 59, "Low latency and a detachable microphone for PC gaming.", Over-ear, 2.4 GHz wireless, 40 hours, Microphone only]
  - [Sonnara, Wired Earbuds, 12, "Plug in and go, with nothing to charge.", In-ear, USB-C cable, Not needed, None]
  - [Hushwell, Slumber Sleep Earbuds, 79, "Thin enough for side sleepers.", In-ear, Bluetooth 5.2, 20 hours, Passive, {sold_out: true}]
- code: SPK
  category: Electronics > Audio > Speakers
  picture: speaker
  options: {Color: [Black, Blue]}
  attributes: [Power, Battery life, Water resistance]
  products:
  - [Sonnara, Pocket Bluetooth Speaker, 25, "Palm-sized, with a strap to take it anywhere.", 5 W, 10 hours, Splashproof]
  - [Sonnara, Outdoor Bluetooth Speaker, 69, "Loud, waterproof and drop-resistant, for camping or the shower.", 20 W, 18 hours, Waterproof IPX7]
  - [Hushwell, Walnut Bookshelf Speakers, 139, "A wooden pair with warm vocals, for a desk or a TV.", 60 W, Mains powered, None, {options: {Color: [Brown]}}]
  - [Sonnara, Karaoke Party Speaker, 179, "Big bass and two wireless microphones for parties.", 80 W, 8 hours, None]
- code: PHN
  category: Electronics > Mobile > Phones
  picture: phone
  options: {Color: [Black, Silver], Storage: [128GB, 256GB]}
  attributes: [Screen, Battery, Camera]
  products:
  - [Starvale, Easy 5 Phone, 179, "A big battery, large text and a loud ringer make it good for seniors.", 6.6 inches, 6000 mAh, 50 MP, {steps: [0, 30]}]
  - [Starvale, Vista 12 Phone, 399, "Slim and well balanced, with a stabilized camera for everyday photos.", 6.4 inches, 4800 mAh, 50 MP, {steps: [0, 50]}]
  - [Starvale, Vista 12 Pro Phone, 749, "A five times zoom takes sharp portraits and night photos. It charges wirelessly.", 6.7 inches, 5200 mAh, 100 MP, {steps: [0, 80]}]
  - [Norlume, Bolt Gaming Phone, 549, "A fast screen and a large cooler keep long games smooth.", 6.8 inches, 6500 mAh, 50 MP, {steps: [0, 50]}]
  - [Norlume, Wren Compact Phone, 329, "Small enough to use with one hand.", 5.9 inches, 4200 mAh, 48 MP, {steps: [0, 40]}]
- code: CSE
  category: Electronics > Accessories > Phone Cases
  picture: case
  options: {Color: [Black, Green, Pink]}
  attributes: [Fits, Material]
  products:
  - [Shellio, Silicone Phone Case, 12, "Soft to hold and easy to wipe clean.", Vista 12, Silicone]
  - [Shellio, Rugged Phone Case, 19, "Air-cushioned corners absorb drops, and a raised rim guards the lens.", Vista 12 Pro, Polyurethane]
  - [Shellio, Magnetic Stand Phone Case, 25, "It has a folding stand and works with wireless charging.", Vista 12 Pro, Polycarbonate]
  - [Shellio, Vented Phone Case, 15, "An open back lets heat out while you play.", Bolt, Graphene composite]
- code: PWR
  category: Electronics > Accessories > Power Banks
  picture: battery
  options: {Color: [White, Black]}
  attributes: [Capacity, Power, Weight]
  products:
  - [Fullbar, Everyday Power Bank, 24, "The cable is built in, so there is nothing to forget.", 10000 mAh, 22.5 W, 210 g]
  - [Fullbar, Voyager Power Bank, 55, "Strong enough to charge a laptop on a work trip.", 20000 mAh, 65 W, 420 g]
  - [Fullbar, Magnetic Power Bank, 35, "Thin and light, it snaps on and charges without a cable.", 5000 mAh, 15 W, 120 g]
- code: CHG
  category: Electronics > Accessories > Chargers
  picture: plug
  attributes: [Power, Ports]
  products:
  - [Fullbar, Mini Fast Charger, 14.99, "Small enough to leave the next outlet free.", 30 W, One USB-C]
  - [Fullbar, Three-Port Charger, 36.5, "It charges three devices at once, laptops included.", 65 W, Two USB-C and one USB-A]
- code: WCH
  category: Electronics > Wearables > Watches
  picture: watch
  options: {Color: [Black, Silver]}
  attributes: [Battery life, Location, Water resistance]
  products:
  - [Starvale, Lite Fitness Watch, 59, "It tracks steps, heart rate and sleep, and is light enough to wear in bed.", 14 days, Through your phone, 50 m]
  - [Norlume, Pacer GPS Watch, 199, "It records pace and route for run training, with nothing else to carry.", 10 days, Dual-band GPS, 50 m]
  - [Starvale, Connect Smart Watch, 279, "It takes calls on its own, and the screen is clear in sunlight.", 3 days, GPS, 50 m]
- code: KEY
  category: Electronics > Computing > Keyboards
  picture: keyboard
  options: {Color: [White, Black]}
  attributes: [Connection, Keys]
  products:
  - [Tapwright, Quiet Office Keyboard, 29, "Quiet keys and a number pad for shared offices.", 2.4 GHz wireless, 104]
  - [Tapwright, Mechanical Keyboard, 85, "Tactile, swappable switches for typing and gaming.", Bluetooth or cable, 87]
  - [Tapwright, Folding Keyboard, 39, "It folds to pocket size for working on the move.", Bluetooth, 64]
- code: MOU
  category: Electronics > Computing > Mice
  picture: mouse
  options: {Color: [Black, White]}
  attributes: [Connection, Weight]
  products:
  - [Tapwright, Silent Wireless Mouse, 16, "Nearly silent clicks, and a year on one battery.", Bluetooth, 78 g]
  - [Norlume, Light Gaming Mouse, 55, "Very light and precise, for fast games.", 2.4 GHz wireless, 55 g]
  - [Tapwright, Vertical Ergonomic Mouse, 39, "A handshake grip relaxes the wrist on long days.", Bluetooth, 110 g]
- code: TAB
  category: Electronics > Computing > Tablets
  picture: tablet
  attributes: [Screen, Storage, Weight]
  products:
  - [Starvale, Study Tablet, 229, "A matte screen and parental controls for kids' homework.", 11 inches, 128GB, 480 g]
  - [Starvale, Studio Tablet, 499, "Accurate color and an included pen for drawing and notes.", 12.6 inches, 256GB, 590 g]
- code: QLT
  category: Home > Bedding > Quilts
  picture: quilt
  options: {Size: [Twin, Queen, King]}
  attributes: [Season, Filling, Weight]
  products:
  - [Emberly, Wool Winter Quilt, 99, "Thick wool stays warm and dry on damp winter nights.", Winter, Wool, 3 kg, {steps: [0, 20, 40]}]
  - [Emberly, Goose Down Winter Quilt, 259, "Very warm yet light, in a shell that keeps the down in.", Winter, Goose down, 1.8 kg, {steps: [0, 60, 100]}]
  - [Cottonmoor, Heavy Cotton Winter Quilt, 69, "Warm and weighty, with an all-natural filling.", Winter, Cotton, 4 kg, {steps: [0, 15, 30]}]
  - [Cottonmoor, Washable Winter Quilt, 45, "Fluffy, warm and machine washable, for dorms and guest rooms.", Winter, Polyester, 2.8 kg, {steps: [0, 10, 20]}]
  - [Emberly, Silk Midweight Quilt, 149, "Silk drapes softly and breathes in spring and fall.", Spring and fall, Silk, 1.5 kg, {steps: [0, 30, 60]}]
  - [Cottonmoor, Cooling Summer Quilt, 35, "Thin and cool to the touch, for hot sleepers.", Summer, Plant fiber, 0.9 kg, {steps: [0, 10, 20]}]
- code: PIL
  category: Home > Bedding > Pillows
  picture: pillow
  attributes: [Material, Height, Firmness]
  products:
  - [Emberly, Latex Pillow, 45, "Springy neck support for side sleepers.", Latex, 12 cm, Medium]
  - [Emberly, Memory Foam Pillow, 35, "It molds to back sleepers, and the cover is washable.", Memory foam, 9 cm, Soft]
  - [Cottonmoor, Buckwheat Pillow, 25, "Firm support, and you can pour out hulls to set the height.", Buckwheat, Adjustable, Firm]
- code: BED
  category: Home > Bedding > Sheets
  picture: quilt
  options: {Color: [Sand, Gray], Size: [Queen, King]}
  attributes: [Material, Season]
  products:
  - [Cottonmoor, Washed Cotton Sheet Set, 59, "Crisp cotton that softens with every wash.", Cotton, All year, {steps: [0, 10]}]
  - [Emberly, Flannel Sheet Set, 69, "Brushed on both sides, so the bed is never cold.", Cotton flannel, Winter, {steps: [0, 10]}]
  - [Emberly, Lyocell Sheet Set, 99, "Smooth and cool for hot sleepers.", Lyocell, Summer, {steps: [0, 15]}]
- code: TWL
  category: Home > Bath > Towels
  picture: towel
  options: {Color: [White, Blue]}
  attributes: [Material, Dimensions]
  products:
  - [Cottonmoor, Plush Hand Towel, 9, "Thick and absorbent, and it sheds very little.", Cotton, 34 by 76 cm]
  - [Cottonmoor, Waffle Bath Towel, 22, "Light and quick to dry between showers.", Cotton, 70 by 140 cm]
- code: COF
  category: Home > Pantry > Coffee
  picture: coffee
  attributes: [Roast, Flavor, Pack]
  products:
  - [Slowhill, Sunrise Coffee Beans, 16, "Bright and fruity, and lovely as a pour-over.", Light, Berries and brown sugar, 250 g]
  - [Slowhill, Espresso Blend Coffee Beans, 22, "Rich and low in acid, it stands up to milk in a latte.", Dark, Chocolate and nuts, 500 g]
  - [Slowhill, Drip Bag Coffee, 11.5, "All you need is hot water, so it suits the office.", Medium, Caramel and citrus, 10 bags]
  - [Slowhill, Instant Coffee, 14, "Unsweetened, and it dissolves even in cold water.", Medium dark, Cocoa, 18 servings]
  - [Slowhill, Decaf Coffee Beans, 18, "Full flavor with very little caffeine, for evenings.", Medium, Toffee, 250 g, {sold_out: true}]
- code: TEA
  category: Home > Pantry > Tea
  picture: coffee
  attributes: [Origin, Pack]
  products:
  - [Halfacre, Jasmine Green Tea, 12, "Sweet and floral, hot or cold brewed.", China, 150 g]
  - [Halfacre, Black Tea Gift Box, 38, "Four loose teas in tins, wrapped as a gift.", India and Sri Lanka, 200 g]
- code: CFM
  category: Home > Kitchen > Coffee Makers
  picture: machine
  attributes: [Type, Tank]
  products:
  - [Hearthling, Drip Coffee Maker, 39, "It brews five cups and keeps them warm.", Drip, 0.65 L]
  - [Hearthling, Espresso Coffee Maker, 189, "A steam wand froths milk for lattes.", Manual espresso, 1.2 L]
  - [Hearthling, Bean-to-Cup Coffee Maker, 449, "One button grinds and brews, and it rinses itself.", Automatic, 1.5 L]
- code: CUP
  category: Home > Kitchen > Water Bottles
  picture: bottle
  options: {Color: [White, Green, Black]}
  attributes: [Capacity, Keeps hot, Material]
  products:
  - [Emberly, Slim Insulated Bottle, 19, "Leakproof, and it opens with one hand on the commute.", 350 ml, 6 hours, Stainless steel]
  - [Fernford, Big Insulated Bottle, 32, "One fill lasts a day outdoors.", 1 L, 24 hours, Stainless steel]
  - [Halfacre, Infuser Bottle, 26, "A basket lifts the leaves out before they stew.", 450 ml, 8 hours, Stainless steel]
- code: POT
  category: Home > Kitchen > Cookware
  picture: pan
  attributes: [Material, Diameter, Stoves]
  products:
  - [Hearthling, Nonstick Frying Pan, 25, "Eggs slide out with little oil, and it cleans easily.", Aluminum, 26 cm, Gas and induction]
  - [Anvilton, Carbon Steel Wok, 42, "Uncoated steel heats fast for stir-fries. Dry it after washing.", Carbon steel, 32 cm, Gas]
  - [Anvilton, Enameled Dutch Oven, 79, "It holds heat for stews and bread, and is oven safe.", Cast iron, 22 cm, Gas and induction]
- code: KET
  category: Home > Kitchen > Kettles
  picture: kettle
  attributes: [Capacity, Temperature control]
  products:
  - [Hearthling, Cool-Touch Electric Kettle, 27, "It boils fast, stays cool outside and switches itself off.", 1.7 L, None]
  - [Slowhill, Gooseneck Electric Kettle, 69, "Set the exact temperature and pour a steady stream.", 0.8 L, 40 to 100 °C]
- code: RIC
  category: Home > Kitchen > Rice Cookers
  picture: cooker
  attributes: [Capacity, Serves]
  products:
  - [Hearthling, Mini Rice Cooker, 35, "It fits a small kitchen and has a timer for morning oats.", 1.6 L, 1 to 2 people]
  - [Hearthling, Induction Rice Cooker, 119, "Even heat makes fluffy rice for the whole family.", 4 L, 3 to 6 people]
- code: LMP
  category: Home > Appliances > Lamps
  picture: lamp
  attributes: [Dimming, Power]
  products:
  - [Glimmet, Study Desk Lamp, 55, "Wide, even, flicker-free light for homework.", Automatic, Mains]
  - [Glimmet, Bedside Lamp, 22, "A soft warm glow for reading, switched with a tap.", Three levels, Rechargeable]
- code: HUM
  category: Home > Appliances > Humidifiers
  picture: cooker
  attributes: [Tank, Noise]
  products:
  - [Clearbrook, Desk Humidifier, 19, "Small and quiet beside you while you work.", 0.5 L, 28 dB]
  - [Clearbrook, Mist-Free Humidifier, 95, "It leaves no damp on furniture, and runs all night in a bedroom.", 4 L, 30 dB]
- code: VAC
  category: Home > Appliances > Vacuums
  picture: vacuum
  attributes: [Battery life, Weight]
  products:
  - [Clearbrook, Cordless Stick Vacuum, 169, "A tangle-free brush picks up pet hair.", 50 minutes, 1.5 kg]
  - [Clearbrook, Handheld Car Vacuum, 35, "It reaches between seats and sofa cushions.", 20 minutes, 0.4 kg]
- code: FRY
  category: Home > Kitchen > Air Fryers
  picture: cooker
  attributes: [Capacity, Serves]
  products:
  - [Hearthling, Compact Air Fryer, 45, "One simple dial, and a basket that goes in the dishwasher.", 2.5 L, 1 to 2 people]
  - [Hearthling, Window Air Fryer, 89, "Watch food brown through the glass. A whole chicken fits.", 6 L, 3 to 5 people]
- code: SLP
  category: Home > Bath > Slippers
  picture: shoe
  options: {Color: [Gray, Pink], Size: [6, 8, 10, 12]}
  attributes: [Use, Material]
  products:
  - [Cottonmoor, Shower Slippers, 12, "They drain quickly and grip wet tiles.", Bathroom, Foam rubber]
  - [Cottonmoor, Fleece Slippers, 24, "Warm, closed at the heel and quiet on wooden floors.", Winter, Fleece]
