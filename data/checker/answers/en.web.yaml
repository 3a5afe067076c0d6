# Invented and model-labelled. experiments/audit_choice says how the slots are read.
- question: how to clean a shower head with vinegar
  passages:
  - "1 Fill a plastic bag halfway with white vinegar. 2 Pull the bag over the shower head and secure it with a rubber band.3 Leave to soak for 2 hours. Brass finishes should come out after 30 minutes. 4 Remove the bag and"
  - "Weak spray? You are not alone. After soaking, scrub the nozzles with an old toothbrush, then run hot water for one minute. Poke any holes that are still blocked with a toothpick. Related: 11 Bathroom Makeovers We Love."
  - "Shop fixed and handheld shower heads in chrome, nickel and matte black. Free shipping on orders over $49. Sign in to see your"
  answers:
  - |
    Sure, here are the steps:

    1. Fill a plastic bag halfway with white vinegar.
    2. Place the bag over the shower head and fasten it with a rubber band{|+ or zip tie}.
    3. Let it soak for two hours{|+ to dissolve the mineral deposits}, or only {30|90} minutes if the finish is brass.
    4. Take off the bag and scrub the nozzles with an old toothbrush.
    5. Run hot water for a minute, and clear any blocked holes with a toothpick.
    {|+6. Dry the shower head with a soft cloth.}
- question: difference between baking soda and baking powder
  passages:
  - "Baking soda is pure sodium bicarbonate. It needs an acid in the recipe, such as buttermilk or lemon juice, and starts to react as soon as it gets wet. It is about three times as strong as baking powder, so a little goes a"
  - "Best Answer: Baking powder already has the acid mixed in, along with some cornstarch. Most brands are double acting, meaning they react once when wet and again in the oven. Source(s): my grandma. 7 people found this useful."
  - "Jump to Recipe Print. These are the fluffiest pancakes ever and my kids ask for them every single Saturday morning."
  answers:
  - "Based on the provided passages, baking soda is pure sodium bicarbonate and requires an acidic ingredient like buttermilk{|+, yogurt} or lemon juice (Passage 1). It is roughly three times {stronger|weaker} than baking powder. Baking powder, on the other hand, already contains an acid, as well as cornstarch{|+ to absorb moisture}, and most brands react twice: when wet and again in the oven (Passage 2). {|+Both release carbon dioxide, which makes the batter rise. }Therefore, the main difference is that baking soda needs an added acid, while baking powder has its own."
- question: how much does it cost to replace a water heater
  passages:
  - "Report a problem with this page. Homeowners pay $900 to $1,800 to replace a tank water heater, including labor. Tankless models run $2,100 to $4,000 installed. Get 3 free quotes now. Enter your ZIP code to see pros in"
  - "Cost factors. 1 Tank size. 2 Fuel type.3 Where the unit sits in the house. Plumbers charge $60 to $140 an hour and a straight swap takes about three hours. Hauling away the old unit adds around $75."
  - "Posted by dan_k: mine died on Thanksgiving with twelve people in the house, never again lol. Anyway following this thread because my brother needs one too."
  answers:
  - "According to the passages, replacing a tank water heater costs between $900 and $1,800 {including|excluding} labor, while a tankless model costs $2,100 to $4,000 installed. {|+Tankless models are more energy efficient and tend to last longer. }The price depends on the size of the tank, the fuel type{|+, the brand} and the location of the unit. Plumbers charge $60 to $140 per hour, and removing the old heater adds about $75. {|+You may also need to pay for a permit. }Therefore, a tank model is the cheaper option to put in."
- question: symptoms of strep throat
  passages:
  - "Log in or create an account. Signs and symptoms can include: Throat pain that comes on quickly.Painful swallowing.Red and swollen tonsils, sometimes with white patches.Fever.Tender lymph nodes in the neck. Symptoms usually start two to five days after"
  - "A cough or runny nose is not typical of strep and points to a cold instead. Children may also complain of stomach ache. A rapid swab test gives a result in about 15 minutes. Advertisement. Continue reading below."
  - "Our walk-in clinic is open seven days a week and most insurance plans are accepted. Save your spot online or download the app to see current waiting times."
  answers:
  - |
    The symptoms of strep throat{|+, a bacterial infection,} include:

    * Throat pain that starts {suddenly|gradually}
    * Pain when swallowing
    * Red, swollen tonsils, at times with white patches
    * Fever{|+ and headache}
    * Tender lymph nodes in the neck

    Passage 2 adds that children may have a stomach ache, and that a cough or runny nose suggests a cold instead. A rapid swab test takes about 15 minutes to give a result.{|+ If it is positive, a doctor will usually prescribe antibiotics.}
- question: weather in lisbon in october
  passages:
  - "Table of contents. Hide. Show. Lisbon October averages. High 22°C (72°F) Low 15°C (59°F) Rain days 9 Sunshine 7 hours a day Sea 18°C. Temperatures drop as the month goes on and the last week is normally the wettest. See also September, November"
  - "We went in mid October and ate outside every lunchtime. Evenings get cool so bring a light jacket. The tram was packed, go early. Reviewed 3 years ago. Was this helpful? Yes No."
  - "Porto in October sees highs of 20°C and 13 days with rain. Compare flights from 41 airlines and book your city break today with no hidden"
  answers:
  - "Based on the given passages, Lisbon has an average high of 22°C (72°F) and a low of 15°C (59°F) in October. {|+The city has a Mediterranean climate. }There are about seven hours of sunshine per day and {nine|thirteen} rainy days, with the final week usually being the wettest. The sea is around 18°C{|+, which is still warm enough for swimming}. Passage 2 notes that the evenings are cool and recommends packing a light jacket{|+ and an umbrella}."
- question: how to cook pork chops in the oven
  passages:
  - "Directions. 1 Preheat oven to 400 degrees F. 2 Pat the chops dry and rub with olive oil, salt and paprika. 3 Arrange on a baking sheet.4 Bake 1-inch chops for 18 minutes, turning once. Nutrition per serving 290 calories, 14g"
  - "Pork is done when a thermometer in the thickest part reads 145 F. Rest the chops for 5 minutes before you cut them. Bone-in chops need a few minutes longer than boneless."
  - "I made this last night and my husband had seconds!! Five stars. Could I do it in the slow cooker? Reply. Save to recipe box. You might also like apple slaw."
  answers:
  - |
    Here is how to cook pork chops in the oven:

    1. Preheat the oven to 400°F.
    2. Pat the chops dry, then rub them with olive oil, salt{|+, garlic powder} and paprika.
    3. Place them on a baking sheet{|+ lined with foil}.
    4. Bake 1-inch chops for 18 minutes, flipping once. Bone-in chops take a little {more|less} time.
    5. Check that the thickest part has reached 145°F.
    6. Let the chops rest for five minutes before cutting{|+ so that the juices can redistribute}.
- question: what is the difference between a crocodile and an alligator
  passages:
  - "The snout is the giveaway. Alligators have a wide U-shaped snout while crocodiles have a pointed V-shaped one. When a crocodile shuts its mouth the lower teeth stay visible, but an alligator's are hidden. Photo 3 of 12. Next"
  - "Habitat: alligators stick mostly to fresh water such as swamps and lakes. Crocodiles can live in salt water. Colour: alligators are nearly black, crocodiles olive or tan. Size: the largest"
  - "Airboat tours leave every 30 minutes from the main dock. Adults $32, children $19, under threes ride free. Don't forget to visit our gift shop and snack bar on the way out."
  answers:
  - "Alligators have a broad, U-shaped snout, whereas crocodiles have a pointed, V-shaped snout (Passage 1). A crocodile's lower teeth {can|cannot} be seen when its mouth is closed. Alligators mostly live in freshwater swamps{|+, rivers} and lakes, while crocodiles can live in salt water{|+ thanks to glands that excrete salt} (Passage 2). Alligators are almost black, and crocodiles are olive or tan. {|+Crocodiles also tend to be more aggressive. }In summary, the two differ in snout shape, teeth, habitat and color."
- question: how to jump start a car
  passages:
  - "Step 1 Park the cars close together and turn both off. Step 2 Clamp the red cable to the positive terminal of the dead battery, then to the positive of the good one.Step 3 Clamp black to the negative of the good battery. Step 4 Attach the last black clamp to bare metal on the dead car."
  - "Start the working car and let it run 5 minutes, then try the dead one. Take the cables off in reverse order. Drive for at least 20 minutes afterwards. If it still won't"
  - "Roadside plans from $6 a month. Join today and get a second driver free."
  answers:
  - |
    Sure! To jump start a car:

    1. Park the cars near each other and switch both off.{|+ Set the parking brakes.}
    2. Connect the red cable to the dead battery's positive terminal, then to the good battery's.
    3. Connect the black cable to the good battery's {negative|positive} terminal and to bare metal on the dead car.{|+ Never let the clamps touch each other.}
    4. Run the working car for five minutes, then try starting the other.
    5. Remove the cables in reverse order.
    6. Drive for 20 minutes or more{|+ to recharge the battery}.
- question: average cost of a dog teeth cleaning
  passages:
  - "A routine dental cleaning for a dog costs $300 to $700. That price covers anesthesia, scaling and polishing. X-rays are billed separately at about $150, and extractions can add $50 to $200 per tooth depending on"
  - "Table of contents. Hide. Show. Why so much? The bill varies with the dog's weight and the region you live in. Some clinics take 15% off in February. Ask your vet. 2 Comments. Share on Facebook."
  - "Minty Chomps daily chews, 28 count, for medium breeds. In stock. Subscribe and save. Customers who viewed this item also viewed rope toys, puppy pads and a heated bed for cats."
  answers:
  - "Based on the passages, a routine teeth cleaning for a dog costs $300 to $700, which includes {|+an exam, }anesthesia, scaling and polishing. X-rays are {an extra charge of about $150|included in that price}, and each extraction can add $50 to $200. The cost varies with the dog's weight{|+, its age} and your region (Passage 2). Some clinics offer a 15% discount in February{|+, which is Pet Dental Health Month}. Therefore, the total may be higher than $700 if teeth have to be pulled."
- question: signs of dehydration in adults
  passages:
  - "Mild to moderate dehydration: 1 Thirst. 2 Dry mouth. 3 Dark yellow urine. 4 Urinating less often.5 Headache. Older adults may not feel thirsty until they are already dehydrated, which is why carers"
  - "Severe dehydration is an emergency. Call for help if the person is confused, faints or has a rapid heartbeat. Mild cases can be treated at home by sipping water or an oral rehydration drink. Last reviewed 14 March."
  - "Show more results like this. The 32 oz insulated bottle keeps drinks cold all day and fits most cup holders. Available in nine colours. Personalise yours with free engraving this week only."
  answers:
  - "The signs of mild to moderate dehydration are thirst, dry mouth, {|+fatigue, }dark yellow urine, {less|more} frequent urination and headache (Passage 1). Older adults might not notice thirst until they are already dehydrated. Confusion, fainting or a rapid heartbeat call for emergency help, as severe dehydration is an emergency{|+ that can lead to kidney damage} (Passage 2). Mild cases can be managed at home by sipping water or an oral rehydration drink{|+ to replace lost electrolytes}."
- question: how cold does it get in fairbanks in january
  passages:
  - "Home About Contact Privacy Policy. January is the coldest month in Fairbanks, with an average high of 1°F and an average low of -17°F. Cold snaps of -40°F happen in most winters. Snowfall for the month averages 10 inches. Winds are usually light. Graph: hourly"
  - "Locals plug their cars in overnight. Visitors should wear several layers, a parka and insulated boots. Gear can be rented downtown by the day. 4. Visit the ice museum. 5. Try dog sledding."
  - "Anchorage, by contrast, averages a high of 23°F in January. Click here for the 10 day forecast, radar maps and school closings in your area."
  answers:
  - "According to Passage 1, January is the coldest month in Fairbanks{|+, the largest city in Alaska's interior}, with an average high of {1°F|23°F} and an average low of -17°F. Most winters also bring cold snaps of -40°F. {|+At that temperature, frostbite can occur within minutes. }The month sees about 10 inches of snow, and winds tend to be light. Passage 2 advises visitors to dress in layers, with a parka{|+, gloves} and insulated boots, and mentions that gear can be rented downtown."
- question: how to make guacamole
  passages:
  - "Ingredients 3 ripe avocados 1 lime, juiced 1/2 onion, diced 2 tbsp chopped cilantro 1/2 tsp salt. Method Halve the avocados, remove the pits and scoop into a bowl.Mash with a fork.Stir in everything else. Prep 10 min Serves"
  - "Skip to main content. Menu. If you aren't serving it right away press plastic wrap onto the surface and refrigerate for up to one day. Don't use a blender, it turns to paste."
  - "Game day is almost here! We rounded up 45 snacks your crowd will love, from wings to sliders. Start slideshow. This post may contain affiliate links, please read our disclosure policy."
  answers:
  - |
    Here's a simple way to make guacamole:

    1. Cut three ripe avocados in half, take out the pits and scoop the flesh into a bowl.
    2. Mash with a {fork|blender}.
    3. Stir in the juice of one lime, half a diced onion, {|+a chopped tomato, }two tablespoons of cilantro and half a teaspoon of salt.{|+ Taste and adjust the seasoning.}

    If you are not serving it immediately, press plastic wrap onto the surface{|+ to prevent browning} and keep it in the fridge for up to a day.
- question: difference between a will and a living trust
  passages:
  - "A will takes effect only after you die and has to go through probate. It lets you name a guardian for minor children. A simple will drawn up by a lawyer costs around $400. Learn more about"
  - "Show more results like this. A living trust takes effect as soon as it is signed and funded. Assets in the trust skip probate. However a trust cannot name a guardian, and setup usually runs $1,500 or more.2. Do I need both? Many people"
  - "Our attorneys have served the tri-county area for over thirty years. Call now for a free consultation. This website is not legal advice."
  answers:
  - "Based on the provided passages, a will only takes effect after death and must go through probate{|+, which can take months}, while a living trust is effective once it is signed and funded, and its assets avoid probate. {|+A will becomes public record, whereas a trust stays private. }Only a {will|trust} can name a guardian for minor children. A simple will costs about $400, compared with $1,500 or more for a trust{|+, because a trust is more complex to draft}. Therefore, they differ in timing, probate, guardianship and cost."
- question: how to get gum out of hair
  passages:
  - "Method 1 Peanut butter. 1 Separate the gummy strands from the rest of the hair. 2 Coat the gum with creamy peanut butter. 3 Wait 5 minutes.4 Work it out with a wide-tooth comb. 5 Shampoo as usual. Method 2"
  - "Ice also works. Hold a cube against the gum for 15 minutes until it hardens, then break off the pieces. There is no need to reach for the scissors, whatever your mother told you."
  - "Back to school haircuts, kids under ten just $12 through September. Walk-ins welcome. Find a salon near you or check in online to skip the wait."
  answers:
  - "The passages describe two methods. For the first, separate the affected strands from the rest of the hair and cover the gum with creamy peanut butter{|+ or olive oil}. Wait five minutes{|+ for the oils to loosen the gum}, work it out with a {wide-tooth|fine-tooth} comb, and then shampoo as normal (Passage 1). For the second, hold an ice cube{|+ wrapped in a cloth} against the gum for 15 minutes until it is hard, and break the pieces off (Passage 2). Either way, you do not need scissors."
- question: how much does a wedding photographer cost in denver
  passages:
  - "Nationwide, couples spend an average of $2,600 on a wedding photographer. Most packages include eight hours of coverage and an online gallery. A second shooter adds about $450. Albums are sold separately and start at"
  - "What affects the price? Experience. Season.Number of hours. Saturdays in summer are the most expensive. Most photographers ask for a 25% deposit when you book. Pin this for later!"
  - "Skip to main content. Menu. Denver venues we adore: 1. a restored railway hall 2. a rooftop garden 3. a ranch twenty minutes from downtown. Request pricing and availability from each by filling in the short form below."
  answers:
  - "The passages do not give a price for photographers in Denver specifically. However, Passage 1 states that the national average is $2,600, and that most packages include eight hours of coverage{|+, an engagement session} and an online gallery. A second shooter costs around $450 more. {|+Prices in large cities are usually above average. }According to Passage 2, the cost depends on experience, season and hours, with summer Saturdays being the {priciest|cheapest}. A 25% deposit is usually required at booking{|+, with the balance due before the wedding}."
- question: symptoms of a bad alternator
  passages:
  - "5 Signs Your Alternator Is Failing. 1. Dim or flickering headlights. 2. Battery light on the dash.3. A whining noise under the hood. 4. Slow power windows. 5. The battery keeps going dead. Read on for"
  - "Quick test: with the engine running a multimeter across the battery should show 13.8 to 14.6 volts. A lower reading points to the alternator. They typically last about seven years."
  - "Table of contents. Hide. Show. Re: help!! truck won't start. Did you ever figure this out? I have the same model and the dealer can't see me until next month. Sent from my phone. Joined 2014, 212 posts."
  answers:
  - |
    Based on the passages, the symptoms of a bad alternator are:

    1. Headlights that are dim or flicker
    2. A battery warning light on the dashboard
    3. A whining{|+ or grinding} noise from under the hood
    4. Slow power windows
    5. A battery that dies repeatedly
    {|+6. A smell of burning rubber}

    To test it, put a multimeter across the battery with the engine {running|off}. A reading below 13.8 volts points to the alternator{|+, which charges the battery while you drive} (Passage 2).
- question: best time to visit thailand weather
  passages:
  - "Thailand has three seasons. Cool and dry November to February, with Bangkok highs near 31°C. Hot March to May, when it can reach 40°C. Rainy June to October, with September the wettest month. Most travellers find the cool season the best time to"
  - "Trending now. Most read today. Rain tends to fall in short afternoon bursts and hotels cut their rates by up to half in the wet months. Top tip 6: carry small notes for taxis."
  - "14 day Highlights tour from £1,299 per person. Small groups, local guides, flights not included. Only 4 places left on this departure. View the itinerary and dates."
  answers:
  - "According to the passages, most travellers prefer the cool, dry season from November to February, when highs in Bangkok are around 31°C. {|+This is also the peak tourist season. }March to May is hot{|+ and humid}, with temperatures of up to 40°C. The rainy season runs from June to October{|+ and is driven by the southwest monsoon}, and {September|July} is the wettest month, although hotels are up to 50% cheaper. Therefore, November to February is the best time to go for dry, cooler weather."
- question: how to hard boil eggs
  passages:
  - "Place eggs in a single layer in a saucepan.Cover with cold water by 1 inch.Bring to a boil, then put the lid on and take the pan off the heat. Let stand 12 minutes for large eggs or 9 for medium. Drain and"
  - "3 Move the eggs to a bowl of ice water for 5 minutes. 4 Tap on the counter and peel. Unpeeled, they keep one week in the refrigerator."
  - "Easter craft ideas for toddlers: stickers, crayons and washable paint make decorating easy. Sign up for our newsletter and get a free printable basket template straight to your inbox."
  answers:
  - |
    Sure, here are the steps:

    1. Put the eggs in a saucepan in one layer and cover them with an inch of cold water.{|+ Add a pinch of salt.}
    2. Bring to a boil, cover, and remove from the heat.
    3. Leave large eggs for {12|9} minutes.
    4. Transfer them to ice water for five minutes{|+ to stop the cooking}.
    5. Tap each egg on the counter and peel it{|+ under running water}.

    Unpeeled eggs can be refrigerated for a week (Passage 2).
- question: difference between hdd and ssd
  passages:
  - "Report a problem with this page. A hard disk drive (HDD) stores data on spinning magnetic platters. A solid state drive (SSD) uses flash memory and has no moving parts. In our test the SSD laptop booted in 12 seconds against 48 for the"
  - "Price per terabyte: HDD about $20, SSD about $65. Hard drives remain popular for backups and large video libraries. SSDs are silent. Verdict 8/10 Pros Cons Where to buy."
  - "Accept all cookies? We and our 214 partners store and access information on your device to personalise content and measure advertising. You can change your choices at any time in settings."
  answers:
  - "An HDD keeps data on spinning magnetic platters, while an SSD uses flash memory and has no moving parts{|+, making it more resistant to drops} (Passage 1). SSDs are silent, and in one test an SSD laptop booted in 12 seconds rather than 48. {|+They also use less power. }HDDs are {cheaper|more expensive}, at around $20 per terabyte versus $65, and are still popular for backups{|+, games} and large video libraries (Passage 2). Overall, the trade-off is between speed and price."
- question: how to unclog a toilet
  passages:
  - "Back to top of page. 1 Don't flush again. 2 Close the water valve behind the toilet. 3 Set a flange plunger over the hole so the rubber is under water.4 Push gently at first, then pump hard for 20 seconds. Repeat until the bowl drains and"
  - "No plunger? Squirt in half a cup of dish soap, add a bucket of hot (never boiling) water and wait 30 minutes. For stubborn clogs use a closet auger."
  - "Rated 4.8 by your neighbours. Family owned since 1987. Mention this page for $25 off any service call. Offer cannot be combined with other coupons and expires soon."
  answers:
  - "First, avoid flushing again and shut the valve behind the toilet. {|+Put on rubber gloves and lay towels on the floor. }Place a flange plunger over the hole with the rubber submerged, push gently, and then pump hard for 20 seconds, repeating until the bowl drains. If you have no plunger, add half a cup of dish soap and a bucket of {hot|boiling} water, and wait 30 minutes{|+ for the soap to soften the clog}. A closet auger can be used for stubborn clogs.{|+ If none of this works, call a plumber.}"
- question: cost to install a fence per foot
  passages:
  - "Skip to main content. Menu. Installed prices per linear foot: Chain link $12-$25 Wood $18-$40 Vinyl $25-$50 Wrought iron $35-$90. Labor makes up about half of the total. A typical yard needs 150 feet, so expect to"
  - "Each gate adds roughly $300. Tearing out an old fence is $4 per foot. Sloped ground costs more. 3. Talk to your neighbor, who may be willing to split the bill."
  - "Fence (noun): a person who buys and sells stolen goods. See also fencing, the sport. Word of the day, quizzes and more in our free app. Browse the dictionary from A to Z."
  answers:
  - |
    The installed cost per linear foot depends on the material:

    - Chain link: $12 to $25
    - Wood: $18 to $40
    - Vinyl: $25 to $50{|+, with little maintenance needed}
    - Wrought iron: $35 to $90

    Labor accounts for about {half|a quarter} of the total. {|+Taller fences cost more per foot. }Passage 2 adds that gates are about $300 each, that removing an old fence costs $4 per foot, and that sloped{|+ or rocky} ground raises the price. Therefore, chain link has the lowest starting price.
- question: what are the symptoms of low vitamin d
  passages:
  - "Image credit: stock photo library. Many people with low vitamin D have no symptoms at all. When they do occur they include tiredness, bone pain, muscle weakness and low mood. In children a severe lack causes rickets. Who is at risk? People who"
  - "A blood test is the only way to know for sure. Levels under 20 ng/mL count as deficient. Good food sources: 1 salmon 2 egg yolks 3 fortified milk. Medically reviewed."
  - "Buy one get one half price on all own-brand vitamins and supplements. Cheapest item discounted. Collect points with every purchase in store or online. Terms and conditions apply."
  answers:
  - "Based on the provided passages, symptoms of low vitamin D include tiredness, bone pain, muscle weakness{|+, hair loss} and low mood, although many people have none. A severe deficiency causes rickets in children. {|+Vitamin D helps the body absorb calcium. }The only way to be sure is a blood test, with levels {below|above} 20 ng/mL considered deficient (Passage 2). Salmon, egg yolks and fortified milk are good sources of the vitamin.{|+ The skin also makes it when exposed to sunlight.}"
- question: does it snow in flagstaff in march
  passages:
  - "March in Flagstaff still feels like winter. The month averages 16 inches of snow over six days. Daytime highs are around 51°F and nights fall to 24°F. Afternoons are often windy. April brings 5 inches and by"
  - "Snow in town usually melts within a few days. The interstate sometimes closes during storms so check road conditions before you set out. Answered by a local, 1,904 contributions."
  - "Skip to main content. Menu. Phoenix spring training tickets on sale now. Highs near 78°F and nothing but blue sky! Lawn seats from $15, parking extra. See the full schedule for all fifteen teams."
  answers:
  - "Yes, it does snow in March. According to Passage 1, Flagstaff{|+, which sits at about 7,000 feet,} averages {16|5} inches of snow in March, spread over six days. Highs are about 51°F, nights drop to 24°F, and the afternoons are often windy. Passage 2 says that snow in town usually melts in a few days{|+ because of the strong sun}. Since storms sometimes close the interstate, you should check road conditions before leaving{|+ and carry tire chains}."
- question: how to make french toast
  passages:
  - "Whisk 2 eggs, 1/2 cup milk and 1 tsp cinnamon in a shallow dish. Dip each slice of bread for 10 seconds per side.Melt butter in a skillet over medium heat.Cook 3 minutes a side until golden. Makes 4 slices. Serve with maple syrup or"
  - "Image credit: stock photo library. Tip #2: thick, day-old bread is best. Brioche is our favourite. Finished slices can wait in a 200°F oven while you cook the rest."
  - "Brunch is served Saturday and Sunday from 9 until 2. We do not take reservations for parties under six. Follow us for daily specials and holiday opening hours."
  answers:
  - |
    To make French toast:

    1. Whisk two eggs, half a cup of milk{|+, a dash of vanilla} and a teaspoon of cinnamon in a shallow dish.
    2. Dip the bread for 10 seconds on each side{|+, letting the excess drip off}.
    3. Melt butter in a skillet on {medium|high} heat.
    4. Cook for three minutes per side, until golden.
    5. Serve with maple syrup.

    Passage 2 recommends thick, day-old bread{|+ because it is less likely to fall apart}, and favours brioche.
- question: difference between a hurricane watch and warning
  passages:
  - "Show more results like this. Hurricane WATCH: hurricane conditions are possible in the area. Issued 48 hours before tropical-storm-force winds are expected. Hurricane WARNING: hurricane conditions are expected. Issued 36 hours ahead. Know the"
  - "During a watch, review your evacuation route and stock up on water and batteries. During a warning, finish your preparations and leave if officials tell you to. 4 Pets. Most shelters"
  - "The Hurricanes won 4-2 on Tuesday night, extending their home streak to six games. The coach praised his young goaltender, who stopped 31 shots. Watch the highlights and post-game interviews here, or get tickets for Friday."
  answers:
  - "A hurricane watch means that hurricane conditions{|+ (sustained winds of 74 mph or more)} are possible, and it is issued 48 hours ahead. A warning means they are expected, and it is issued {36|12} hours ahead (Passage 1). In a watch, you should go over your evacuation route and stock up on water{|+, canned food} and batteries. In a warning, you should complete your preparations{|+, board up windows} and leave if told to by officials (Passage 2). Therefore, a warning is the more urgent of the two."
- question: how to repot a houseplant
  passages:
  - "Choose a pot 2 inches wider than the old one, with a drainage hole. 1 Water the plant the day before. 2 Tip it sideways and slide it out. 3 Loosen the roots with your fingers.4 Set it on a layer of fresh potting mix and fill in around the"
  - "Water well after repotting, and hold off on fertilizer for a month. Spring is the best season for the job. Never use garden soil indoors."
  - "Handmade ceramic planter, speckled glaze, ships in 3 to 5 days. Only two left and in 14 people's baskets. Plant not included. Message the seller."
  answers:
  - |
    Here are the steps, based on the passages:

    1. Pick a pot that is two inches wider and has a drainage hole{|+ to prevent root rot}.
    2. Water the plant a day beforehand.
    3. Turn it on its side and slide it out.
    4. Loosen the roots by hand{|+ and trim any that are dead}.
    5. Place it on fresh {potting mix|garden soil} and fill in around it.
    6. Water thoroughly, and don't fertilize for a month.{|+ Keep the plant out of direct sun for a few days.}

    The best time to do this is spring.
- question: how much does lasik cost
  passages:
  - "LASIK averages $2,300 per eye, with most quotes falling between $1,600 and $3,200. The fee generally covers the pre-op exam and a year of follow-up visits. Be wary of ads for $299, which apply only to very mild"
  - "Most insurance plans do not pay for it. You can use money from a health savings account, and many clinics offer 24 month financing. Price depends on: the surgeon's experience.the type of laser."
  - "Skip to main content. Menu. Take our 60 second quiz to find out if you are a candidate! Question 1 of 8. Do you currently wear glasses, contacts or both? Next."
  answers:
  - "Based on the given passages, LASIK costs an average of $2,300 {per eye|for both eyes}, and most quotes range from $1,600 to $3,200. This generally includes the pre-op exam{|+, eye drops} and one year of follow-up visits. The price depends on the surgeon's experience{|+, the clinic's location} and the type of laser. Most insurance plans do not cover the procedure{|+ because it is considered elective}, but you can pay from a health savings account, and many clinics offer financing over two years."
- question: symptoms of a concussion
  passages:
  - "Common symptoms are headache, dizziness, nausea, blurred vision and trouble concentrating. They may not show up until hours after the injury. Most people do not lose consciousness. In young children look for"
  - "Go to the emergency room for: 1 repeated vomiting 2 one pupil larger than the other 3 slurred speech. Otherwise rest for the first 48 hours. Most adults recover within two weeks."
  - "Advertisement. Scroll down to continue. The quarterback was listed as questionable on Thursday and did not practice. Fantasy managers should have a backup ready. More injury news, rankings and waiver wire picks for week 9 are available to subscribers below."
  answers:
  - "{|+A concussion is a mild traumatic brain injury. }According to Passage 1, common symptoms include headache, dizziness, nausea, blurred vision{|+, sensitivity to light} and difficulty concentrating. These may take hours to appear, and most people {stay conscious|lose consciousness}. Passage 2 advises going to the emergency room in case of repeated vomiting, unequal pupils or slurred speech. Otherwise, you should rest{|+ and limit screen time} for the first 48 hours. Most adults get better within two weeks."
- question: what is the weather like in san francisco in july
  passages:
  - "Don't expect beach weather. July highs in San Francisco average 67°F and lows 54°F. Rain is almost unheard of. Fog covers the western neighborhoods most mornings, clears around noon and rolls back in by"
  - "Table of contents. Hide. Show. The Mission is usually the sunniest part of town. Wind picks up in the afternoon. Bring a sweater and long pants. September is actually the warmest month. 12 replies."
  - "Sacramento forecast: Mon 96 Tue 99 Wed 101 Thu 97. Heat advisory in effect until 8 PM. Air quality moderate. Pollen low. Sunrise 5:52. Download our app for alerts wherever you are this summer."
  answers:
  - "Based on the passages, July in San Francisco has average highs of 67°F and lows of 54°F, with almost no rain. {|+The cold Pacific Ocean keeps temperatures down. }Most mornings, fog covers the {western|eastern} neighborhoods and lifts at about midday, and it gets windier in the afternoon. The Mission tends to be the sunniest area{|+, as it is sheltered by hills}. Passage 2 suggests bringing a sweater{|+, a windbreaker} and long pants. Therefore, you should not count on beach weather."
- question: how to cook quinoa
  passages:
  - "1. Rinse 1 cup quinoa in a fine sieve. 2. Put it in a pot with 2 cups water and a pinch of salt.3. Bring to a boil, cover, and simmer on low for 15 minutes. 4. Take off the heat and leave covered 5 minutes. 5. Fluff with a"
  - "One cup dry makes three cups cooked. Leftovers keep five days in the fridge. Red quinoa takes a few minutes longer than white."
  - "How do you even pronounce it? I said it wrong for years. Anyway, before we get to the recipe let me tell you about our trip to the lake."
  answers:
  - |
    Sure, here's how to cook quinoa:

    1. Rinse one cup of quinoa in a fine sieve{|+ to remove its bitter coating}.
    2. Add it to a pot with two cups of water{|+ or broth} and a pinch of salt.
    3. Bring to a boil, then cover and simmer on low for 15 minutes.
    4. Remove from the heat, leave it {covered|uncovered} for five minutes, and fluff.

    This yields three cups, and leftovers last five days in the fridge{|+ or two months in the freezer}.
- question: difference between debit card and credit card
  passages:
  - "A debit card takes money straight out of your checking account. A credit card lets you borrow up to a limit and pay it back later. If you do not pay the full statement balance you are charged interest, which"
  - "Credit card use is reported to the bureaus and can build your credit score. Debit card use is not. Many credit cards also earn cash back. Debit cards may trigger overdraft fees.Key takeaways 1"
  - "Advertiser disclosure: some of the offers on this page are from partners who compensate us. Our opinions are our own. See the top picks for this month."
  answers:
  - "A debit card draws money directly from your checking account and may lead to overdraft fees. A credit card lets you borrow up to a limit{|+ based on your income}, and charges interest {unless|even if} you pay the statement in full. Using a credit card can build your credit score, while using a debit card is not reported to the bureaus (Passage 2). Many credit cards also offer cash back{|+ or travel points}. {|+In addition, they generally have stronger fraud protection. }In short, one spends your own money and the other borrows it."
- question: how to patch a small hole in drywall
  passages:
  - "For holes up to half an inch: Scrape away loose paper.Press spackle into the hole with a putty knife.Let dry 2 hours.Sand smooth with 220 grit.Touch up with paint. For doorknob size holes see step"
  - "Holes up to 4 inches need a self-adhesive mesh patch. Stick it on and cover with two thin coats of joint compound, letting each dry overnight. Skill level beginner. Cost under $20."
  - "Advertisement. Scroll down to continue. Will my landlord keep my deposit over nail holes? Asked 6 years ago, viewed 11k times. It depends on your lease and the state that you live in, but usually"
  answers:
  - |
    For a hole of up to half an inch:

    1. Scrape off any loose paper.{|+ Wipe the area with a damp cloth.}
    2. Fill the hole with spackle using a putty knife.
    3. Allow it to dry for two hours.
    4. Sand with 220 grit until smooth{|+, wearing a dust mask}.
    5. Touch up with {|+primer and }paint.

    For holes of up to four inches, Passage 2 says to apply a self-adhesive mesh patch and two {thin|thick} coats of joint compound, leaving each to dry overnight.
- question: how much do movers cost for a 2 bedroom apartment
  passages:
  - "A local move for a two bedroom apartment costs $600 to $1,100. That assumes three movers and a truck for about five hours. Long distance moves of the same size run $2,800 to $5,500 and are priced by weight and"
  - "Advertisement. Scroll down to continue. Extras: packing service $400, stairs $60 per flight, piano $250. Rates are lowest midweek and in winter. Tip 7 Get the estimate in writing."
  - "Spacious 2 bed 1 bath near the park, hardwood floors, laundry in building, cats okay. Available the first of the month. Contact the leasing office to schedule a tour or apply online today."
  answers:
  - "According to the passages, a local move for a two-bedroom apartment costs $600 to $1,100, based on {three|two} movers and a truck for around five hours. A long-distance move costs $2,800 to $5,500. Extra charges include $400 for packing{|+, which covers boxes and tape}, $60 per flight of stairs and $250 for a piano. {|+It is also customary to tip the movers. }Rates are lowest in the middle of the week and in winter{|+, when demand is low}. Passage 2 advises getting a written estimate."
- question: signs of diabetes in cats
  passages:
  - "The four main signs are increased thirst, increased urination, weight loss and a bigger appetite. Some cats develop weak back legs and walk flat on their hocks. Overweight males over eight are most at"
  - "Your vet will confirm it with blood and urine tests. Treatment is usually insulin injections twice a day plus a low carbohydrate diet. Some cats go into remission. Page 2 of 3."
  - "Meet Biscuit! This handsome orange boy loves laps and sunny windows and would do best as the only pet. His adoption fee has been sponsored. Visit him at the shelter from Tuesday to Sunday."
  answers:
  - "Based on the provided passages, the main signs of diabetes in cats are drinking more, urinating more, {losing|gaining} weight and having a larger appetite. Some cats also get weak hind legs{|+ due to nerve damage} and walk flat on their hocks. {|+Lethargy and a dull coat are common too. }A vet can confirm the condition with blood and urine tests, and it is usually treated with twice-daily insulin injections and a low-carbohydrate{|+, high-protein} diet (Passage 2). Some cats go into remission."
- question: when is tornado season in oklahoma
  passages:
  - "Oklahoma's tornado season runs April through June and peaks in May, although tornadoes have been recorded in every month. Most touch down between 4 and 9 pm. A smaller second season comes in October and"
  - "If a warning is issued go to a storm shelter or an interior room on the lowest floor. Do not shelter under a highway overpass. Sirens are tested Saturdays at noon. 3) Make a kit."
  - "Steel safe rooms installed in one day, financing available. Ask about our garage floor models. Serving the metro and surrounding counties. Read what more than 900 happy customers have to say."
  answers:
  - "Tornado season in Oklahoma{|+, which lies in Tornado Alley,} lasts from April to June, with a peak in {May|April} (Passage 1). {|+This is when warm, moist Gulf air collides with cold, dry air. }There is also a smaller second season starting in October, and tornadoes have occurred in every month of the year. Most happen between 4 and 9 pm. During a warning, Passage 2 advises going to a storm shelter or an interior room on the lowest floor{|+, away from windows}."
- question: how to make mashed potatoes
  passages:
  - "Peel 2 lb russet potatoes and cut into chunks. Cover with cold salted water, bring to the boil and simmer 15-20 minutes until tender.Drain. Add 4 tbsp butter and 1/2 cup warm milk and mash. Season with salt and pepper. Yield 4"
  - "Mistake no. 3: using a food processor. Stick to a hand masher or a ricer. You can make them two hours ahead and hold them in a slow cooker."
  - "Advertisement. Scroll down to continue. Potato prices rose again last quarter after a wet harvest, growers said Monday. Shoppers can expect to see smaller bags on shelves well into the spring."
  answers:
  - |
    1. Peel two pounds of russet{|+ or Yukon Gold} potatoes and cut them into chunks.
    2. Cover with cold, salted water, bring to a boil, and simmer for 15 to 20 minutes until tender.
    3. Drain the potatoes.
    4. Add four tablespoons of butter and half a cup of {warm|cold} milk, then mash.
    5. Season with salt and pepper.{|+ Garnish with chives if desired.}

    Passage 2 recommends a hand masher or ricer rather than a food processor{|+, which makes the potatoes gluey}.
- question: difference between latte and cappuccino
  passages:
  - "Both start with espresso. A cappuccino is equal parts espresso, steamed milk and foam, served in a 6 oz cup. A latte has much more steamed milk and only a thin layer of foam, and is usually 10 to 12 oz. A flat white"
  - "Because there's less milk the cappuccino tastes stronger. Lattes are often flavored with syrups such as vanilla. With the same number of shots the caffeine is identical. Upvote 88 Share."
  - "The Barista Mini has a 15 bar pump, removable water tank and a steam wand. Was $249, now $189. Add to cart. Two year warranty included."
  answers:
  - "Based on the passages, both drinks are made with espresso{|+ and originated in Italy}. A cappuccino has equal parts espresso, steamed milk and foam, and comes in a 6 oz cup{|+, often dusted with cocoa}. A latte is larger, with much more steamed milk and a {thin|thick} layer of foam, and is often flavored with syrups like vanilla{|+ or caramel}. The caffeine is the same if the number of shots is. Therefore, the main difference is the amount of milk and foam, and the cappuccino tastes stronger."
- question: how to change a flat tire
  passages:
  - "1 Pull onto level ground and turn on your hazard lights. 2 Loosen the lug nuts half a turn before lifting.3 Jack the car up until the tire is 6 inches off the ground. 4 Remove the nuts and the wheel. 5 Fit the spare and hand tighten"
  - "Lower the car, then tighten the nuts fully in a star pattern. A compact spare should not be driven faster than 50 mph. Your manual shows the jacking points."
  - "Buy three tires and get the fourth for $1. Installation purchase required. Search by vehicle or by size. Appointments available as soon as tomorrow."
  answers:
  - |
    Sure, here are the steps:

    1. Stop on level ground and switch on the hazard lights.{|+ Put wedges behind the wheels.}
    2. Loosen the lug nuts by half a turn {before|after} raising the car.
    3. Jack it up until the tire is six inches off the ground.{|+ Never get under a car that is on a jack.}
    4. Take off the nuts and wheel, fit the spare, and tighten by hand.
    5. Lower the car and fully tighten the nuts in a star pattern{|+ to spread the pressure evenly}.

    Do not exceed 50 mph on a compact spare.
- question: how much does it cost to get a cat spayed
  passages:
  - "At a private vet, spaying a cat costs $250 to $500. Nonprofit clinics charge $50 to $120. Neutering a male is cheaper, from $35. The price normally includes anesthesia and pain medication, while blood work"
  - "Log in or create an account. Expect a surcharge of about $40 if she is in heat. Kittens can be spayed from four months old. Recovery takes 10 to 14 days. FAQ 5. Can she eat the night before?"
  - "Your gift today helps us care for over 3,000 animals a year. Donate once or monthly. Volunteers are needed for the spring fun run, sign up at the front desk."
  answers:
  - "According to Passage 1, spaying a cat costs $250 to $500 at a private vet and {$50|$35} to $120 at a nonprofit clinic{|+, where the surgery is subsidized by donations}. This normally covers anesthesia and pain medication. Passage 2 mentions an extra charge of around $40 if the cat is in heat{|+ or pregnant}, and says that recovery takes 10 to 14 days. {|+Spaying also lowers the risk of mammary cancer. }Therefore, a nonprofit clinic is the less expensive choice."
- question: carbon monoxide poisoning symptoms
  passages:
  - "Show more results like this. Early symptoms feel like flu but without a fever: headache, weakness, dizziness, nausea. Higher levels cause confusion and loss of consciousness. A clue is that you feel better when you leave the house. Pets may"
  - "What to do. 1 Get everyone into fresh air. 2 Call emergency services.3 Do not go back in until told it is safe. Common sources are faulty furnaces and generators run indoors."
  - "Combination alarm, 2 pack, ten year sealed battery. 4.6 out of 5 stars. Frequently bought together with a kitchen fire extinguisher. Order within 3 hours for delivery tomorrow to your address."
  answers:
  - "{|+Carbon monoxide is a colorless, odorless gas. }The early symptoms of poisoning resemble the flu {without|with} a fever, and include headache, weakness, dizziness{|+, shortness of breath} and nausea. At higher levels it causes confusion and loss of consciousness (Passage 1). Feeling better when you are away from home is a clue. If you suspect poisoning, get everyone into fresh air, call emergency services, and stay out until you are told it is safe. Common sources include faulty furnaces{|+, gas stoves} and generators used indoors (Passage 2)."
- question: water temperature in maui in february
  passages:
  - "Maui in February: daytime high 80°F, overnight low 64°F. Showers are brief and fall mostly on the north and east sides. The south coast stays the driest. Humidity 70%. UV index 8. Monthly chart loading"
  - "Winter brings big surf to north facing beaches, so swimmers should head to the south shore. February is the peak of whale watching season. 9. Drive up the volcano for sunrise."
  - "Oceanfront one bedroom condo, sleeps four, pool and barbecue area, newly remodeled kitchen. Five night minimum stay. Cleaning fee and taxes are additional. Check the calendar for dates and message the owner with any questions."
  answers:
  - "The passages do not say what the water temperature is in Maui in February. {|+It is typically around 75°F. }They do state that daytime highs are 80°F and overnight lows are 64°F, with short showers mainly on the north and east sides{|+ brought by the trade winds}. Passage 2 advises swimmers to use the {south|north} shore because of big winter surf, and notes that February is the peak season for watching {|+humpback }whales. I hope this helps!"
- question: how to grill corn on the cob
  passages:
  - "In the husk: Pull back the husks, remove the silk and fold the husks up again. Soak in cold water 20 minutes.Grill over medium heat 15 minutes, turning every 5. Let cool slightly and"
  - "Shucked: brush the ears with oil and lay them right on the grate for 10 minutes, turning often, until lightly charred. Serve with butter and salt. Rate this recipe 1 2 3 4 5."
  - "Image credit: stock photo library. The county sweet corn festival returns August 12 with live music, a tractor pull and a parade down Main Street. Admission is free, and vendors can still apply for a booth."
  answers:
  - "There are two ways to do it. To grill corn in the husk, peel back the husks, remove the silk and fold them back up. Soak the ears in cold water for 20 minutes{|+ so the husks don't burn}, then grill on medium heat for {15|25} minutes, turning{|+ with tongs} every five (Passage 1). Alternatively, brush shucked ears with oil and grill them directly for 10 minutes, turning frequently, until lightly charred. Serve with butter{|+, pepper} and salt (Passage 2)."
- question: difference between a frog and a toad
  passages:
  - "Share Tweet Email Print Save. Frogs have smooth, moist skin and long back legs made for leaping. Toads have dry, bumpy skin and shorter legs, and tend to crawl. Frogs stay close to water whereas toads can be found far from it, in gardens and"
  - "Spawn is easy to tell apart. Frogs lay clumps.Toads lay long strings. Both eat slugs and insects. Activity sheet 4: colour in the pond. Ages 5 to 7."
  - "Toad in the hole, a family classic ready in 45 minutes. You will need eight sausages, plain flour, eggs and milk. Serve with onion gravy and peas. Save recipe."
  answers:
  - |
    Based on the provided passages, the differences are:

    1. Skin: Frogs have smooth, moist skin, while toads have dry, bumpy skin{|+ with poison glands behind the eyes}.
    2. Legs: Frogs have long hind legs for leaping{|+ and swimming}, while toads have shorter legs and usually crawl.
    3. Habitat: Frogs remain near water, but toads can live far from it.
    4. Eggs: Frogs lay clumps, while toads lay {long strings|single eggs}.

    Both {|+are amphibians and }feed on slugs and insects.
- question: how to wash a down jacket
  passages:
  - "Close all zips and empty the pockets. Use a front loading machine, gentle cycle, 30°C, with a down detergent. Never use fabric softener.Run an extra rinse. Do not wring. Step 5 Drying. Lift the wet jacket from"
  - "Tumble dry on low with three clean tennis balls. It can take up to three hours. Make sure it is completely dry before you put it away. Once a year is enough for most people."
  - "Trending now. Most read today. End of season sale: up to 40% off parkas, vests and fleece. Members get early access and free returns. Use the size guide to find your fit."
  answers:
  - |
    Here's how to wash a down jacket:

    1. Do up the zips and empty the pockets.{|+ Spot clean any stains.}
    2. Wash it in a front loader on a gentle cycle at 30°C with down detergent. Avoid fabric softener{|+ and bleach}.
    3. Run an additional rinse, and don't wring it out.
    4. Tumble dry on {low|high} with three clean tennis balls{|+ to break up clumps}. This may take up to three hours.
    5. Be sure the jacket is fully dry before storing it.
- question: cost of solar panels for a house
  passages:
  - "A typical 7 kW home system costs about $20,000 before incentives, or $2.85 per watt. Adding a battery is another $11,000. Most owners break even in nine years. Table 2: cost by state Alabama Alaska Arizona"
  - "Your quote will depend on system size and the pitch of your roof. Panels carry a 25 year warranty but the inverter usually needs replacing after 12. Leasing requires no money down."
  - "Homeowners in your area are furious they didn't know about this one program! Tap your age to see if you qualify. Sponsored content. Results may vary, and not all applicants are approved."
  answers:
  - "Based on the passages, a typical 7 kW system costs around $20,000 {before|after} incentives{|+ such as the federal tax credit}, which is $2.85 per watt. A battery adds $11,000{|+ and provides backup power during outages}. The price depends on the size of the system{|+, the type of panel} and the roof's pitch (Passage 2). Most owners break even in nine years, and the panels have a 25-year warranty, although the inverter usually has to be replaced after 12 years."
- question: symptoms of plantar fasciitis
  passages:
  - "The hallmark is a stabbing pain in the bottom of the foot near the heel. It is worst with the first steps in the morning and eases as you move, but may return after long periods of standing. It is common in runners and"
  - "Home care 1 Ice for 15 minutes, three times daily. 2 Stretch your calves. 3 Wear supportive shoes and avoid going barefoot. Most people recover in several months without surgery."
  - "Our top 10 walking shoes, tested over 500 miles by our editors. Best overall, best budget and best for wide feet. Prices correct at time of publishing."
  answers:
  - "The main symptom of plantar fasciitis is a stabbing pain in the sole of the foot, close to the heel. {|+It is caused by inflammation of the tissue that connects the heel to the toes. }The pain is worst with the first steps of the {morning|evening} and improves with movement, but can come back after prolonged standing{|+ or sitting} (Passage 1). Passage 2 suggests icing for 15 minutes three times a day{|+ to reduce swelling}, stretching the calves and wearing supportive shoes. Most people recover within several months without surgery."
- question: iceland weather in june
  passages:
  - "June in Reykjavik averages a high of 12°C and a low of 7°C. It is one of the driest months, with about 50 mm of rain. There are roughly 21 hours of daylight. Conditions change fast and it is often windy, so"
  - "Home About Contact Privacy Policy. Packing list: 1 waterproof jacket 2 wool sweater 3 hiking boots 4 eye mask. You will not see the northern lights at this time of year. Highland roads open late in the month."
  - "Iceland supermarket opening times for the bank holiday weekend. Find your nearest store, book a delivery slot and browse this week's frozen food deals."
  answers:
  - "According to the passages, Reykjavik{|+, the capital,} has average highs of 12°C and lows of 7°C in June. It is among the {driest|wettest} months, with around 50 mm of rain, and there are about 21 hours of daylight. However, it is often windy and the weather can change quickly. {|+The Gulf Stream keeps the climate milder than the latitude suggests. }Passage 2 recommends packing a waterproof jacket, a wool sweater, hiking boots{|+, a swimsuit} and an eye mask."
- question: how to make cold brew coffee
  passages:
  - "You need 1 cup coarsely ground coffee and 4 cups cold water. Stir together in a large jar.Cover and steep 12 to 18 hours in the fridge.Strain through a paper filter. What you have now is a concentrate, so"
  - "To serve dilute one to one with water and pour over ice. The concentrate keeps for 10 days refrigerated. Note 2: fine grounds make it muddy."
  - "Our founders met in college and bonded over a love of great beans. Today we roast in small batches and ship nationwide. Start a subscription and your first bag is on us. Cancel any time."
  answers:
  - |
    Sure! Here are the steps:

    1. In a large jar, stir one cup of {coarsely|finely} ground coffee into four cups of cold{|+, filtered} water.
    2. Cover and leave in the fridge for 12 to 18 hours.
    3. Strain it through a paper filter{|+ or cheesecloth}.
    4. Dilute the concentrate with an equal amount of water and serve over ice.

    {|+Cold brew is less acidic than hot coffee. }The concentrate can be kept in the refrigerator for 10 days (Passage 2).
- question: difference between term and whole life insurance
  passages:
  - "Term life covers you for a set period, usually 10, 20 or 30 years, and pays nothing if you outlive it. A healthy 35 year old pays about $30 a month for $500,000 of cover. Compare rates from"
  - "Whole life lasts as long as you keep paying the premiums and builds cash value that you can borrow against. The same person would pay about $450 a month. Term has no cash value.Next: 3. Universal life"
  - "Back to top of page. Agents wanted. Set your own hours, work from home, no experience necessary. We pay for your licensing course. Upload your resume to get started."
  answers:
  - "Term life insurance covers a fixed period, typically 10, 20 or 30 years, and has no cash value (Passages 1 and 2). {|+It can often be converted to a permanent policy. }Whole life continues for as long as the premiums are paid and builds {|+tax-deferred }cash value that you can borrow against. A healthy 35-year-old would pay about $30 a month for term, versus about $450 a {month|year} for whole life. Therefore, term is much cheaper{|+ and is the better choice for young families}."
- question: how to get rid of fruit flies
  passages:
  - "Trap: pour an inch of apple cider vinegar into a glass, add 2 drops of dish soap, cover with plastic wrap and poke small holes in it. Replace every three days. 2 The paper cone method. Roll a"
  - "Traps alone won't do it. Throw out overripe fruit, take the trash out daily and scrub the sink drain. They should be gone in about two weeks."
  - "Trending now. Most read today. Researchers have used the fruit fly for more than a century. Applications for the summer genetics program close on March 1. Undergraduates from all majors are encouraged to apply; housing is provided on campus."
  answers:
  - "Based on the passages, you can make a trap by putting an inch of {apple cider|white} vinegar in a glass with two drops of dish soap{|+, which breaks the surface tension}. Cover it with plastic wrap, poke small holes in the top, and replace it every three days. {|+Put the trap near where the flies gather. }You should also discard overripe fruit, {|+wipe down the counters, }empty the trash every day and scrub the sink drain (Passage 2). The flies should disappear in about two weeks."
- question: how much does it cost to tint car windows
  passages:
  - "Whole car prices for a sedan: dyed film $120-$250, carbon $250-$450, ceramic $400-$800. SUVs add about $100. Ceramic blocks the most heat. Dyed film fades after a few years and may turn"
  - "Removing old tint is $25 a window. The job takes two to four hours. Keep the windows rolled up for three days afterwards. DIY kits start at $30. Was this article helpful?"
  - "Show more results like this. Selling my 2016 hatchback, 88k miles, one owner, new brakes, small dent in the rear door. No trades and no lowballers please. Message me for more photos or to arrange a test drive this weekend."
  answers:
  - "The cost depends on the type of film. For a sedan, dyed film is $120 to $250, carbon is $250 to $450, and ceramic, which blocks the {most|least} heat{|+ and UV light}, is $400 to $800. SUVs cost about $100 more{|+ because they have more glass}. Passage 2 adds that removing old tint costs $25 per window and that DIY kits start at $30. {|+Check your state's tint laws before choosing a shade. }Therefore, tinting a sedan costs between $120 and $800."
- question: heat exhaustion symptoms
  passages:
  - "Watch for heavy sweating, cool clammy skin, a fast weak pulse, nausea and dizziness. Move the person somewhere cool, loosen their clothing and give sips of water. Get medical help if there is no improvement in 30 minutes or"
  - "Heat stroke is different: hot dry skin, confusion, a temperature above 104°F. Call 911 right away. Download the poster (PDF, 2 MB) in English or Spanish."
  - "Image credit: stock photo library. City pools will stay open until 9 pm through Sunday, the parks department announced. Trash collection will begin one hour earlier than usual, so residents should put carts out the night before."
  answers:
  - "According to Passage 1, the symptoms of heat exhaustion are heavy sweating, cool and clammy skin, a {fast|slow}, weak pulse, {|+muscle cramps, }nausea and dizziness. The person should be moved to a cool place, have their clothing loosened and be given sips of water. {|+Applying damp cloths can also help. }Seek medical help if they are no better after half an hour. Passage 2 notes that hot, dry skin, confusion and a temperature over 104°F indicate heat stroke{|+, which can be fatal}, and you should call 911 immediately."
- question: how to cook salmon in a pan
  passages:
  - "1 Take the fillets out of the fridge 15 minutes ahead. 2 Pat dry and season with salt. 3 Heat 1 tbsp oil in a skillet over medium-high.4 Lay the fish in skin side down and don't move it for 5 minutes. 5 Flip and cook 2 more"
  - "It's ready when it flakes easily with a fork. Finish with a squeeze of lemon. Goes well with rice or asparagus. Total time 25 mins."
  - "The river opens to salmon anglers on September 1 with a daily limit of two fish. Licenses are sold online and at most tackle shops in the county."
  answers:
  - |
    Here are the steps:

    1. Remove the fillets from the fridge 15 minutes before cooking.
    2. Pat them dry{|+ with a paper towel} and season with salt.
    3. Heat a tablespoon of oil in a skillet over medium-high heat.
    4. Add the salmon skin side {down|up} and leave it for five minutes{|+ so the skin gets crispy}.
    5. Flip and cook for another two minutes, until it flakes easily{|+ and reaches 145°F inside}.
    6. Finish with a squeeze of lemon.

    You can serve it with rice or asparagus.
- question: difference between sleet and freezing rain
  passages:
  - "Log in or create an account. Both begin as snow that melts in a warm layer of air. Sleet refreezes into ice pellets before it reaches the ground, and bounces. Freezing rain stays liquid until it lands and then freezes on contact, coating roads and trees in"
  - "Freezing rain is the more dangerous of the two. Half an inch of ice can bring down power lines. Sleet piles up and can be shoveled like snow. Fig. 3 Temperature profile."
  - "Closings and delays: Westfield schools two hours late, no morning preschool. Senior center lunch cancelled. Send us your storm photos for a chance to be featured."
  answers:
  - "Based on the provided passages, both start as snow that melts in a layer of warm air. Sleet turns back into ice pellets {before|after} reaching the ground{|+, because it falls through a deeper layer of cold air}. Freezing rain remains liquid and freezes on contact, coating roads{|+, cars} and trees. It is the more dangerous, as half an inch of ice can pull down power lines (Passage 2). {|+It is best to avoid driving in either. }Therefore, the key difference is where the water freezes."
- question: how to remove a stripped screw
  passages:
  - "Try this first: lay a wide rubber band over the screw head, press the screwdriver in hard and turn slowly. 2. If the head sticks up, grab it with locking pliers.3. Cut a new slot with a rotary tool and use a flathead"
  - "Report a problem with this page. Last resort is an extractor bit. Drill a small hole in the head, insert the extractor and run the drill in reverse. A set costs about $10."
  - "142 piece home tool kit with carrying case, a great housewarming gift. Pick up in store today, aisle 12, bay 4. Ask an associate about our extended protection plan."
  answers:
  - |
    The passages suggest several methods:

    1. Put a wide rubber band over the head{|+ for extra grip}, press the screwdriver in firmly and turn {slowly|quickly}.
    2. Use locking pliers if the head is sticking up.{|+ A little penetrating oil can help.}
    3. Cut a new slot with a rotary tool{|+, wearing safety glasses,} and use a flathead.
    4. As a last resort, drill a small hole in the head, insert an extractor bit and run the drill in reverse.

    An extractor set costs around $10 (Passage 2).
