# Invented and model-labelled. experiments/audit_choice says how the slots are read.
- question: Compare the two Brenlow kettles.
  passages:
  - The Brenlow K1 holds 1.2 litres and boils in three minutes. It has a plastic body and a one-year warranty.
  - The Brenlow K2 holds 1.7 litres and boils in four minutes. It has a steel body and a three-year warranty.
  answers:
  - |
    | | K1 | K2 |
    |---|---|---|
    | Capacity | {1.2 L|1.7 L} | 1.7 L |
    | Time to boil | 3 min | 4 {min|seconds} |
    | Body | Plastic | Steel{|+ with a glass lid} |
    | Warranty | 1 year | 3 {years|months} |
- question: Which gym membership should I get?
  passages:
  - "Fennick Gym Core: £24 a month, entry until 4 pm. Not included: classes, sauna, towels.\nFennick Gym Plus: £41 a month, entry until 11 pm, with classes and sauna. Not included: towels, personal training."
  answers:
  - |
    ### Core
    - £24 per {month|week}
    - Last entry {4 pm|11 pm}
    - No classes

    ### Plus
    - £41 monthly{|+, no joining fee}
    - Comes with classes and {sauna|personal training}
- question: When are the two libraries open late?
  passages:
  - Harnby Library has one late evening a week, Tuesday, when it closes at 8 pm. It has 12 public computers.
  - Harnby East Library opens late on Thursdays only, until 7 pm. It has five public computers.
  answers:
  - "Harnby Library stays open late on {Tuesdays|Thursdays}. It shuts at {8 pm|7 pm} that night. Harnby East has its late evening on {Thursdays|Mondays}. It offers five computers{|+ and a scanner} for visitors."
- question: What's the difference between the Garden and Harbour rooms?
  passages:
  - "Garden Room: 22 m², queen bed, €110 per night. Breakfast and parking are not included.\nHarbour Room: 31 m², king bed, €165 per night, breakfast included. Parking costs extra. Both can be cancelled free only up to 48 hours before arrival."
  answers:
  - |
    The Harbour is the larger of the two.

    | Room | Size | Bed | Nightly rate | Included |
    |---|---|---|---|---|
    | Garden | 22 m² | {Queen|King} | €110 | No breakfast or parking |
    | Harbour | {31 m²|22 m²} | King | €165 | {Breakfast|Parking} |

    You can cancel either at no charge {until two days before you arrive|at any time}.
- question: Tell me about your pottery courses.
  passages:
  - Wheel Basics meets on Mondays for six weeks and costs $180, clay included. Aprons and tools are not provided.
  - Wheel Advanced meets on Wednesdays for ten weeks and costs $320. It is open only to those who have finished Wheel Basics.
  answers:
  - |
    **Wheel Basics**
    - {Mondays|Wednesdays}, six weeks
    - $180, covers {clay|tools}

    **Wheel Advanced**
    - Wednesdays, ten {weeks|months}
    - $320
    - Open to {Basics graduates|everyone}
- question: How do the Tovik e-bikes differ?
  passages:
  - The Tovik City weighs 19 kg and has a range of 60 km. Its battery is fixed in the frame. The Tovik Tour weighs 24 kg and has a range of 110 km. Its battery is removable.
  answers:
  - "The City is the lighter bike. It weighs {19 kg|24 kg}. It goes 60 {kilometres|miles} on a charge. The Tour goes further{|+ and has wider tyres}. Its battery {can be taken out|is fixed in the frame}."
- question: Lay out the Quillo SIM plans for me.
  passages:
  - "Quillo Mini: 5 GB a month for £7. No contract. Roaming is not included.\nQuillo Midi: 25 GB a month for £12. 12-month contract. EU roaming included.\nQuillo Maxi: 90 GB a month for £19. 24-month contract. Worldwide roaming included."
  answers:
  - |
    | Plan | Data | Price | Contract | Roaming |
    |---|---|---|---|---|
    | Mini | 5 {GB|MB} | £7 | None | Not included |
    | Midi | 25 GB | {£12|£19} | One year | {EU|Worldwide} |
    | Maxi | 90 GB | £19 | Two years | Worldwide |

    {|+All three run on 5G. }Only Mini is contract-free.
- question: What do the car wash packages cover?
  passages:
  - Sudwell Silver ($15, 20 minutes) covers an exterior wash and wheel cleaning. It excludes wax and vacuuming. Sudwell Gold ($35, 45 minutes) adds wax and vacuuming, but excludes seat shampoo and engine cleaning.
  answers:
  - |
    ## Silver: $15
    * Outside wash
    * {Wheel cleaning|Vacuuming}
    * Takes {20|45} minutes

    ## Gold: $35
    * Everything in Silver
    * Vacuuming and {wax|seat shampoo}
    {|+* Free air freshener}
- question: Which savings account pays more?
  passages:
  - Ardley Easy Saver pays 2.1% a year and allows unlimited withdrawals. It opens with £1.
  - Ardley Bonus Saver pays 3.8% a year, but only if you deposit at least £50 every month. It allows two withdrawals a year.
  answers:
  - "Bonus Saver does. It pays 3.8% {as long as you put in £50 or more each month|whatever you put in}. It lets you take money out twice a {year|month}. Easy Saver is more flexible. It earns {2.1%|3.8%}. You can open it{|+ online or in a branch} with £1."
- question: Which meeting room fits my team?
  passages:
  - "| Room | Seats | Floor | Display | Hourly rate |\n|---|---|---|---|---|\n| Alder | 6 | 1 | TV | $20 |\n| Aspen | 14 | 3 | projector | $45 |"
  - Room hire at Corrow House includes Wi-Fi and water. Coffee and printing are charged separately.
  answers:
  - |
    That depends on your numbers.

    | | Alder | Aspen |
    |---|---|---|
    | People | {6|14} | 14 |
    | Screen | TV | {Projector|TV} |
    | Cost | $20 an hour | $45 {an hour|a day} |

    Both come with Wi-Fi and {water|coffee}.
- question: What are the veg box options?
  passages:
  - The Mossgate Small box has six kinds of vegetables, feeds two and costs £13 a week. It is delivered on Wednesdays.
  - The Mossgate Family box has ten kinds, feeds five and costs £22 a week. It is delivered on Fridays.
  answers:
  - |
    Happy to help!

    #### Small
    - Six {|+organic }vegetable varieties
    - Serves {two|five}
    - Arrives {Wednesday|Friday}

    #### Family
    - Ten varieties
    - £22 {weekly|monthly}
    - Arrives Friday
- question: Is the Sorrin Buds Pro worth it over the basic pair?
  passages:
  - Sorrin Buds cost $59 and play for six hours per charge. They have no noise cancelling. Sorrin Buds Pro cost $129 and play for nine hours, provided noise cancelling is off. Neither comes with a wall charger; both include a cable.
  answers:
  - "The Pro pair costs more. It sells for {$129|$59}. It lasts nine hours {with noise cancelling off|even with noise cancelling on}. The basic pair is cheaper. It runs for {six|nine} hours. Both ship with a {cable|wall charger}."
- question: Compare your storage units.
  passages:
  - Lockhaven Unit S measures 25 square feet and rents for $48 a month. It is upstairs and unheated.
  - Lockhaven Unit M measures 75 square feet and rents for $95 a month. It is on the ground floor and heated.
  answers:
  - |
    | Unit | Area | Rent | Location | Heated |
    |:--|:--|:--|:--|:--|
    | **S** | 25 {sq ft|sq m} | $48/month | Upstairs | {No|Yes} |
    | **M** | 75 sq ft | {$95|$48}/month | Ground floor | Yes |

    M gives you three times the room. {|+It is the most popular size.}
- question: What do the two dental plans include?
  passages:
  - "Pellam Dental Basic, £11 monthly: one check-up a year and X-rays. Excluded: fillings, crowns, whitening.\nPellam Dental Complete, £26 monthly: two check-ups a year, X-rays and fillings. Crowns are covered only after 12 months of membership. Excluded: whitening, implants."
  answers:
  - |
    **Basic (£11 a month)**
    - {One check-up|Two check-ups} yearly
    - {X-rays|Fillings}

    **Complete (£26 a month)**
    - Two check-ups yearly
    - X-rays and {fillings|whitening}
    - Crowns {after your first year|from day one}
- question: Which bakery branch should I go to?
  passages:
  - Crumwell Bakery on Mill Street opens at 6:30 and is closed only on Mondays. It has 20 seats.
  - Crumwell Bakery on Station Road opens at 5:45 and is closed only on Sundays. It is takeaway only.
  answers:
  - "Go to Mill Street if you want to sit down. It opens at {6:30|5:45}. It's shut on {Mondays|Sundays}. Station Road opens earlier. It is takeaway only{|+ because the shop is so small}. Its day off is {Sunday|Saturday}."
- question: Show me the ferry options to Skerra.
  passages:
  - The Skerra Express takes 35 minutes, costs €28 one way and carries foot passengers only. It sails every day except Tuesday. The Skerra Classic takes 80 minutes, costs €16 one way and also carries cars. It sails daily.
  answers:
  - |
    There are two boats:

    | Boat | Crossing | Fare | Cars | Runs |
    |---|---|---|---|---|
    | Express | {35|80} min | €28 single | No | Not on {Tuesdays|Thursdays} |
    | Classic | 80 min | €16 {single|return} | {Yes|No} | Every day |
- question: Summarise the Hostwick hosting tiers.
  passages:
  - '{"plan": "Hostwick Solo", "sites": 1, "disk": "10 GB", "backups": "weekly", "price": "$4 per month"}'
  - '{"plan": "Hostwick Studio", "sites": 15, "disk": "80 GB", "backups": "daily", "price": "$18 per month", "included": ["SSL", "staging"], "not_included": ["email", "domain name"]}'
  answers:
  - |
    ### Solo
    - 1 site, {10 GB|80 GB}
    - {Weekly|Daily} backups
    - $4/mo

    ### Studio
    - 15 sites, 80 GB
    - SSL and {staging|email} included
    - $18/{mo|yr}
- question: Which tent is better for hiking?
  passages:
  - The Varrow Lite sleeps two and weighs 1.6 kg. It pitches in five minutes. The Varrow Camp sleeps four and weighs 5.2 kg. Both are sold with pegs and a bag, but without a groundsheet or mallet.
  answers:
  - "{|+A lighter pack is easier on the knees. }The Lite weighs less. It comes in at 1.6 {kilos|pounds}. It has room for {two|four} people. The Camp is much heavier. You get {pegs|a groundsheet} and a bag with either."
- question: What swimming lessons do you run for children?
  passages:
  - "Ducklings: ages 3 to 5, Saturdays at 9:00, 30 minutes, £7 per lesson. A parent must be in the water.\nDolphins: ages 6 to 9, Sundays at 10:00, 45 minutes, £9 per lesson. Parents stay in the gallery."
  answers:
  - |
    | Class | Ages | Day | Length | Fee |
    |---|---|---|---|---|
    | Ducklings | 3–5 | {Saturday|Sunday} | Half an hour | £7 per {lesson|term} |
    | Dolphins | 6–9 | Sunday | {45|30} minutes | £9 per lesson |

    For Ducklings, a parent has to get in too. {|+Swimming is good for the heart and lungs.}
- question: Explain the two credit cards.
  passages:
  - The Norvale Blue card has no annual fee and gives 0.5% cashback. Its foreign transaction fee is 3%.
  - The Norvale Black card gives 1.5% cashback and has no foreign transaction fee. Its $95 annual fee is waived only if you spend $10,000 a year.
  answers:
  - |
    **Blue**
    - No yearly fee
    - {0.5%|1.5%} back
    - Foreign purchases: {3% fee|no fee}

    **Black**
    - 1.5% back
    - $95 a {year|month}
    - Fee waived {with $10,000 of annual spending|for all cardholders}
- question: How do the two walking tours differ?
  passages:
  - The Old Town Walk runs on Fridays and lasts two hours. It starts at the clock tower. The Old Port Walk runs on Saturdays and lasts three hours. It starts at the fish market. Its price covers a tasting but not drinks or tips.
  answers:
  - "The Old Town Walk is on {Fridays|Saturdays}. It sets off from the {clock tower|fish market}. The Old Port Walk is an hour longer. It includes {a tasting|drinks}. {|+Both are led by local historians. }Would you like more detail on either?"
- question: Inkra 200 or Inkra 400?
  passages:
  - The Inkra 200 prints 18 pages per minute in black and white only. Its tray takes 150 sheets. It costs $120.
  - The Inkra 400 prints 30 pages per minute in colour. Its tray takes 250 sheets. It costs $290.
  answers:
  - |
    | Spec | Inkra 200 | Inkra 400 |
    |---|---|---|
    | Speed | 18 pages a {minute|second} | 30 pages a minute |
    | Colour | {No|Yes} | Yes |
    | Paper tray | 150 sheets | {250|150} sheets |
    | Price | $120 | $290 |

    Pick the 400 if speed matters most. {|+Its ink is cheaper, too.}
- question: What cleaning services can I book?
  passages:
  - "Tidewell Regular Clean: two hours, £38. Covers floors, dusting and bathrooms. We do not do ovens or windows on this visit.\nTidewell Deep Clean: five hours, £120. Also covers the oven and fridge. Carpets and outside windows are not covered."
  answers:
  - |
    ## Regular
    - {Two|Five} hours, £38
    - Floors, dusting, {bathrooms|windows}

    ## Deep
    - Five hours, £120{|+, two cleaners}
    - Adds the fridge and {oven|carpets}
- question: Can I park overnight at either car park?
  passages:
  - Castle North car park is open 24 hours and charges £2 an hour. Its height limit is 2.1 metres.
  - Castle South car park must be vacated by 10 pm and charges £1 an hour. It is free on Sundays, for permit holders only.
  answers:
  - "Use Castle North. It {never closes|closes at 10 pm}. It costs £2 {an hour|a night}. Castle South has to be empty by ten. It's free on {Sundays|Saturdays} {if you hold a permit|for everyone}."
- question: Compare the streaming subscriptions.
  passages:
  - Vidora Lite is $5 a month, with adverts, one screen and 720p video. Vidora Standard is $10, advert-free, with two screens and 1080p. Vidora Ultra is $16, advert-free, with four screens and 4K. No plan includes live sport.
  answers:
  - |
    Sure, here you go:

    | Tier | Monthly | Screens | Picture | Ads |
    |---|---|---|---|---|
    | Lite | $5 | 1 | 720p | {Yes|No} |
    | Standard | $10 | {2|4} | {1080p|4K} | No |
    | Ultra | $16 | 4 | 4K | No |

    Live sport {isn't part of any tier|comes with Ultra}.
- question: What Spanish classes are there?
  passages:
  - Spanish Evening meets each Tuesday for 90 minutes in groups of up to 12. It costs €210 per term.
  - Spanish Intensive meets each Saturday for four hours in groups of up to six. It costs €480 per term. Both fees cover handouts but not the textbook or exam.
  answers:
  - |
    ### Evening
    - Every {Tuesday|Thursday}
    - Max {12|6} students
    - €210 a term

    ### Intensive
    - Every Saturday, four hours
    - €480 a {term|year}
    - {Handouts|Textbook} included
- question: How do the robot vacuums compare?
  passages:
  - The Dustel One runs for 90 minutes and must be emptied by hand. It cannot mop. The Dustel Duo runs for 150 minutes and mops as well. It empties itself, but only when paired with the optional dock.
  answers:
  - "The One is the simpler model. It runs for {90|150} minutes. It {doesn't mop|mops too}. The Duo lasts longer{|+ and is quieter}. It empties itself {if you have the optional dock|without any dock}."
- question: What are the fare types on Aerlin?
  passages:
  - "Aerlin Light: cabin bag up to 7 kg. Changes cost €45. Not included: checked bag, seat choice, meal.\nAerlin Flex: cabin bag up to 10 kg, checked bag and seat choice. Changes are free only until 24 hours before departure. Not included: meal, lounge."
  answers:
  - |
    | | Light | Flex |
    |---|---|---|
    | Cabin bag | {7 kg|10 kg} | 10 {kg|lb} |
    | Extras | No checked bag | Checked bag, {seat choice|lounge} |
    | Changes | €45 | Free {up to a day before the flight|at any time} |
- question: Where can I take my cat for vaccinations?
  passages:
  - Pawlden Vets Riverside holds its vaccination clinic on Mondays, 2 to 5 pm, by appointment only. It costs £42.
  - Pawlden Vets Hilltop holds its vaccination clinic on Thursdays, 9 am to noon, for walk-ins. It costs £36.
  answers:
  - |
    {|+Vaccines train the immune system to recognise infections. }You have two choices.

    **Riverside**
    - {Monday|Thursday} afternoons
    - {Appointment needed|Walk-ins welcome}
    - £42

    **Hilltop**
    - Thursday mornings
    - {£36|£42}
- question: Tell me about the two mattresses.
  passages:
  - The Somnel Cloud is a soft foam mattress, 22 cm deep, with a 60-night trial. The Somnel Core is a firm sprung mattress, 28 cm deep, with a 100-night trial. Delivery is free, but removal of your old mattress costs extra.
  answers:
  - "{|+Most adults need at least seven hours of sleep. }The Cloud is made of foam. It feels soft. It is 22 {centimetres|inches} deep. The Core has springs. You can try it for {100|60} nights. You won't pay for {delivery|removal of your old mattress}."
- question: Which broadband package is faster?
  passages:
  - "Linnea Fibre Home\ndownload: 150 Mbps\nupload: 30 Mbps\nprice: £27 per month\nsetup: £20\nminimum term: 12 months"
  - "Linnea Fibre Max\ndownload: 600 Mbps\nupload: 100 Mbps\nprice: £39 per month\nsetup: free\nminimum term: 18 months"
  answers:
  - |
    **Max** is faster.{|+ Fibre carries data as pulses of light.}

    | Package | Down | Up | Setup | Tie-in |
    |---|---|---|---|---|
    | Home | 150 Mbps | {30|100} Mbps | {£20|Free} | 12 months |
    | Max | 600 {Mbps|Gbps} | 100 Mbps | Free | 18 months |
- question: What are your wedding photography packages?
  passages:
  - Ferrow Half Day gives four hours of coverage and 200 edited photos for $900, delivered in three weeks.
  - Ferrow Full Day gives nine hours and 550 edited photos for $1,900, delivered in six weeks, with an album. Neither package includes video or drone shots.
  answers:
  - |
    # Half Day
    - 4 hours
    - {200|550} edited images
    - Ready in three {weeks|days}

    # Full Day
    - 9 hours
    - {Album|Video} included
    - $1,900{|+, 25% deposit}
- question: Hot desk or fixed desk at Werkley?
  passages:
  - A Werkley hot desk costs €140 a month and gives access on weekdays only. Lockers and mail handling are not included. A fixed desk costs €260 a month and gives access every day. It includes a locker but not mail handling.
  answers:
  - "The hot desk is cheaper. It's €140 a {month|week}. You can use it {Monday to Friday|Monday to Saturday}. The fixed desk is yours all week. It costs {€260|€140}. It comes with {a locker|mail handling}."
- question: Compare the ski passes.
  passages:
  - The Orlach Valley pass covers 14 lifts and costs 52 francs a day. Night skiing is not included. The Orlach Summit pass covers 33 lifts and costs 74 francs a day, with night skiing on Wednesdays only. Under-sixes ski free only with a paying adult.
  answers:
  - |
    | Pass | Lifts | Price | Night skiing |
    |---|---|---|---|
    | Valley | {14|33} | 52 francs a day | No |
    | Summit | 33 | 74 francs a {day|week} | {Wednesdays|Fridays} |

    Children under six go free {alongside a paying adult|with or without a paying adult}.
- question: What breakdown cover do you sell?
  passages:
  - "Roadwyn Local (£45 a year): roadside repair and towing up to 10 miles. No home start or hire car.\nRoadwyn National (£89 a year): roadside repair, home start and towing anywhere in the UK. No hire car or cover abroad."
  answers:
  - |
    **Local**
    - £45 {annually|monthly}
    - Roadside repair
    - Tow: {10 miles at most|anywhere in the UK}

    **National**
    - £89 annually
    - Roadside repair plus {home start|a hire car}
    {|+- Average wait of 40 minutes}
- question: When are the two farmers' markets?
  passages:
  - Elmsby Square Market is held every Wednesday from 8 am to 1 pm and has 25 stalls. Dogs are not allowed. Elmsby Park Market is held every Sunday from 10 am to 3 pm and has 60 stalls. Dogs are allowed only on a lead.
  answers:
  - "The Square market is on {Wednesdays|Tuesdays}. It ends at {1 pm|3 pm}. The Park market is on Sundays. It has {sixty|twenty-five} stalls. You can take your dog there {on a lead|on or off the lead}."
- question: Give me the specs of both Kestra laptops.
  passages:
  - The Kestra Air has a 13-inch screen, 8 GB of memory and a 17-hour battery. It weighs 1.1 kg.
  - The Kestra Work has a 16-inch screen, 32 GB of memory and a 10-hour battery. It weighs 2 kg.
  answers:
  - |
    | Model | Display | RAM | Battery | Weight |
    | --- | --- | --- | --- | --- |
    | Air | 13-inch{|+ OLED} | {8 GB|32 GB} | 17 hours | 1.1 kg |
    | Work | 16-inch | 32 GB | {10|17} hours | 2 {kg|lb} |

    Let me know if you'd like help choosing.
- question: What first aid training is on offer?
  passages:
  - First Aid Essentials takes one day, runs on Fridays and costs £85. Its certificate lasts one year.
  - First Aid at Work takes three days, starts on Mondays and costs £240. Its certificate lasts three years. Both include a manual; lunch and parking are not provided.
  answers:
  - |
    ### Essentials
    - One day, {Fridays|Mondays}
    - Certificate valid {one year|three years}

    ### At Work
    - Three {days|weeks}
    - £240
    - {Manual|Lunch} provided
- question: Which cabin takes dogs?
  passages:
  - Birch Cabin sleeps four and has a wood stove. It accepts dogs, but only if they are declared when booking. Changeover is on Friday. Beech Cabin sleeps six and has electric heating only. It does not accept pets. Changeover is on Saturday.
  answers:
  - "Birch Cabin does. It takes dogs {if you mention them when you book|without any notice}. It sleeps {four|six}. Its changeover day is {Friday|Saturday}. Beech Cabin is pet-free. It has {electric heating|a wood stove}."
- question: What are my shipping choices?
  passages:
  - Parcelo Standard arrives in five working days and costs $6. It insures goods up to $50. It is free only on orders over $80. Parcelo Priority arrives in two working days and costs $15. It insures goods up to $300.
  answers:
  - |
    | Service | Arrives in | Cost | Insured to |
    |---|---|---|---|
    | Standard | 5 business days | $6 | {$50|$300} |
    | Priority | 2 {business days|hours} | $15 | $300 |

    Standard is free {when you spend more than $80|on every order}. {|+Both come with tracking.}
- question: What's in the museum memberships?
  passages:
  - "Halden Museum Friend, £50 a year: free entry and 10% off in the shop. Guests and previews are not included.\nHalden Museum Patron, £150 a year: free entry with two guests, 20% off in the shop and Thursday previews. Parking and workshops cost extra."
  answers:
  - |
    **Friend**
    • £50 a year
    • {Free entry|Previews}
    • {10%|20%} shop discount

    **Patron**
    • £150 a year
    • Previews on {Thursdays|Tuesdays}
    • {Two guests|Parking} at no charge
- question: What's different about the two espresso machines?
  passages:
  - The Cremio Uno has a 1-litre tank and heats up in 40 seconds. It has no grinder. The Cremio Barista has a 2.5-litre tank and a built-in grinder. Descale the Uno every two months and the Barista every four.
  answers:
  - "The Uno has the smaller tank. It warms up in 40 {seconds|minutes}. It {lacks a grinder|has a built-in grinder}. The Barista holds 2.5 litres. It needs descaling every {four|two} months. {|+Limescale is mostly calcium carbonate.}"
- question: Which recycling centre takes what?
  passages:
  - Dunmere West recycling centre takes glass, wood and paint, but not tyres or fridges. It closes on Tuesdays only.
  - Dunmere East recycling centre takes glass, tyres and fridges, but not paint or rubble. It closes on Wednesdays only. Vans need a permit at both.
  answers:
  - |
    | Site | Accepts | Closed |
    |---|---|---|
    | West | Glass, wood, {paint|tyres} | {Tuesday|Wednesday} |
    | East | Glass, tyres, {fridges|rubble} | Wednesday |

    You can bring a van to either {if you have a permit|without a permit}.
- question: What spa treatments can I choose from?
  passages:
  - The Calm Ritual at Isolde Spa lasts 50 minutes and costs €70. It is a back massage, with no pool access.
  - The Calm Retreat lasts 110 minutes and costs €145. It is a full-body massage with a facial and pool access. Lunch and manicures are extra.
  answers:
  - |
    ## Calm Ritual
    - {Back|Full-body} massage{|+ with lavender oil}
    - 50 min
    - €70

    ## Calm Retreat
    - Full-body massage, {facial|manicure}, pool
    - {110|50} min
    - €145
- question: How do the two rail cards work?
  passages:
  - The Tressa Youth railcard is for ages 16 to 25 and costs £30 a year. It takes a third off fares, but only after 10 am. The Tressa Senior railcard is for over-60s and costs £20 a year. It halves fares all day.
  answers:
  - "The Youth card is for people aged 16 to 25. It costs {£30|£20}. It saves you a third {after 10 am|all day}. The Senior card is £20 a {year|month}. It takes {half|a third} off your fare."
- question: Compare the API tiers.
  passages:
  - Geomira Developer allows 60 requests per minute and keeps logs for 7 days. Support is by forum only.
  - Geomira Business allows 900 requests per minute and keeps logs for 90 days. Support is by email. It costs $79 a month.
  answers:
  - |
    | Limit | `Developer` | `Business` |
    |---|---|---|
    | Requests | 60 per {minute|hour} | 900 per minute |
    | Log retention | {7|90} days | 90 days |
    | Help | {Forum|Email} | Email |

    Business is billed at $79 monthly{|+ and has a 99.9% uptime guarantee}.
- question: What are the student halls like?
  passages:
  - Wren Hall costs £135 a week on a 40-week contract. Bathrooms are shared and meals are not provided.
  - Wren Court costs £190 a week on a 51-week contract. Rooms are en suite. Rent at both covers heating and internet but not laundry or bedding.
  answers:
  - |
    ### Wren Hall
    - £135 per {week|month}
    - {Shared|En suite} bathrooms

    ### Wren Court
    - £190 per week
    - {51|40}-week contract

    ### Included in both
    - Heating
    - {Internet|Laundry}
- question: Which choir could I join?
  passages:
  - The Ashmoor Community Choir rehearses on Mondays in the school hall. It holds no auditions and costs £4 a session. The Ashmoor Chamber Choir rehearses on Thursdays in the chapel. It admits only singers who pass an audition.
  answers:
  - "The Community Choir has no auditions. It meets on {Mondays|Thursdays}. It charges £4 a {session|term}. The Chamber Choir practises in the {chapel|school hall}. You can join it {if you pass an audition|without auditioning}."
- question: What rental cars do you have?
  passages:
  - "Drivana Compact: 4 seats, manual, €34 a day, 200 km daily limit.\nDrivana Estate: 5 seats, automatic, €52 a day, 350 km daily limit.\nAll rates include insurance and tax. Fuel and child seats are not included."
  answers:
  - |
    We have two:

    | Car | Seats | Gearbox | Per day | Daily distance |
    |---|---|---|---|---|
    | Compact | 4 | {Manual|Automatic} | €34 | 200 {km|miles} |
    | Estate | 5 | Automatic | {€52|€34} | 350 km |

    Prices cover tax and {insurance|fuel}.
- question: What birthday parties does the trampoline park do?
  passages:
  - The Bounce party at Hoppel is for up to 10 children, on Saturdays only, at $16 per child. The Bounce Max party is for up to 24 children, on Sundays only, at $23 per child with pizza. Cake and party bags are never supplied.
  answers:
  - |
    **Bounce** 🎈
    - Up to {10|24} kids
    - Saturdays
    - $16 each{|+, grip socks included}

    **Bounce Max**
    - Up to 24 kids
    - {Sundays|Fridays}
    - $23 each, with {pizza|cake}
- question: Tell me about the Pulsa watches.
  passages:
  - The Pulsa Fit lasts 12 days on a charge and is water resistant to 30 metres. It has no GPS. The Pulsa Trail lasts 20 days, but only with GPS switched off. It is water resistant to 100 metres.
  answers:
  - "The Fit has no GPS. Its battery lasts twelve {days|hours}. It resists water down to {30|100} metres. The Trail does have GPS{|+ and a compass}. It lasts 20 days {if you keep GPS off|with GPS running}."
- question: Compare the two pet insurance policies.
  passages:
  - Furlow Essential pays vet fees up to £2,000 a year, with a £150 excess. It covers accidents only.
  - Furlow Lifetime pays up to £8,000 a year, with a £90 excess. It covers accidents and illness. Neither pays for vaccinations or neutering.
  answers:
  - |
    | | Essential | Lifetime |
    |---|---|---|
    | Vet fee cap | £2,000 a {year|month} | £8,000 a year |
    | Excess | £150 | {£90|£150} |
    | Covers | Accidents | Accidents, {illness|vaccinations} |

    Lifetime has the higher limit. {|+Premiums rise as your pet gets older.}
- question: What are the newspaper's subscription options?
  passages:
  - Corran Post Digital is $8 a month for the website and app. The crossword and archive are not included.
  - Corran Post Weekend is $19 a month for the website, app and crossword, plus a printed paper on Saturdays. Delivery is free only within the city.
  answers:
  - |
    #### Digital
    - {$8|$19} monthly
    - Website and {app|archive}

    #### Weekend
    - $19 monthly
    - Print edition each {Saturday|Sunday}
    - Free delivery {inside the city|everywhere}
- question: Which pharmacy branch does flu jabs?
  passages:
  - Medlow Pharmacy Central gives flu jabs on Tuesdays only. They cost £15, or nothing if you are over 65. It closes at 9 pm. Medlow Pharmacy Parkside does not give jabs. It closes at 6 pm and delivers prescriptions on Fridays.
  answers:
  - "The Central branch does. It gives them on {Tuesdays|Fridays}. They're free {for over-65s|for everyone}. It stays open until {9 pm|6 pm}. Parkside doesn't offer them. {|+Flu is caused by a virus.}"
- question: How do the washing machines compare?
  passages:
  - The Lavora 7 takes a 7 kg load, spins at 1,200 rpm and uses 44 litres per cycle. The Lavora 10 takes 10 kg, spins at 1,600 rpm and uses 53 litres per cycle. Both have a five-year warranty, only if registered within 30 days.
  answers:
  - |
    {|+A faster spin leaves clothes drier. }Here are the figures:

    | Machine | Load | Spin | Water per wash |
    |---|---|---|---|
    | Lavora 7 | 7 kg | {1,200|1,600} rpm | 44 {litres|gallons} |
    | Lavora 10 | 10 kg | 1,600 rpm | 53 litres |

    Each is guaranteed for five years, {provided you register within 30 days|with no need to register}.
- question: What bike servicing do you offer?
  passages:
  - "Spokely Tune: £35, ready in one day. Brakes and gears adjusted. Not included: wheel truing, new cables.\nSpokely Overhaul: £95, ready in four days. Adds wheel truing and new cables. Not included: tyres, chain."
  answers:
  - |
    Two levels are available.

    **Tune, £35**
    - {Gears and brakes adjusted|Wheels trued}
    - Done in one {day|hour}

    **Overhaul, £95**
    - Wheels trued
    - New {cables|chain}
    - Done in {four days|one day}
- question: What's the difference between the two cooking classes?
  passages:
  - Pasta at Home is taught by Lena Orsatti on Tuesday evenings. It takes eight people and costs $65. Bread at Home is taught by Tom Vasker on Sunday mornings. It takes twelve people and costs $55. Ingredients are supplied for both, but aprons and containers are not.
  answers:
  - "The pasta class is on Tuesday evenings. It's led by {Lena Orsatti|Tom Vasker}. The bread class is cheaper{|+ and easier}. It runs on {Sunday|Saturday} mornings. They both provide {ingredients|aprons}."
- question: Compare the conference tickets.
  passages:
  - "Devmoor Day ticket: €190, Thursday only, talks and lunch. No recordings.\nDevmoor Full ticket: €420, Wednesday to Friday, talks, lunch and workshops, with recordings for six months.\nThe gala dinner and hotel are not part of any ticket."
  answers:
  - |
    There are two tickets{|+, both refundable}.

    | Ticket | Price | Valid | You get |
    |---|---|---|---|
    | Day | €190 | {Thursday|Friday} | Talks, lunch |
    | Full | €420 | Wed–Fri | Talks, lunch, {workshops|gala dinner} |

    Full ticket holders can watch the recordings for six {months|weeks}.
- question: What nursery sessions are available?
  passages:
  - Little Acorn Nursery takes children from six months, closes at 6 pm and charges £68 a day. It provides meals but not nappies or formula.
  - Little Oak Nursery takes children from two years, closes at 4 pm and charges £49 a day. Its forest outing is on Wednesdays.
  answers:
  - |
    ### Little Acorn
    - From six {months|weeks} old
    - £68 daily, {meals|nappies} provided

    ### Little Oak
    - From age two
    - Closes {4 pm|6 pm}
    - Wednesday forest outing
    {|+- Sibling discount available}
- question: Which lawn mower suits a big garden?
  passages:
  - The Greld 32 is a corded mower for lawns up to 200 square metres. Its grass box holds 30 litres. The Greld 46 is a cordless mower for lawns up to 700 square metres. It comes with a 55-litre box. The battery and charger are sold separately.
  answers:
  - "Go for the Greld 46. It handles up to 700 square {metres|feet}. It is {cordless|corded}. It comes with a {grass box|battery}. The Greld 32 is for smaller lawns. It collects {30|55} litres of clippings."
- question: Show me the sleeper train accommodation.
  passages:
  - A Noctra couchette has six berths and costs €59 per person. The washroom is shared. Breakfast is not included. A Noctra cabin has two berths and costs €139 per person. It has a private washroom and includes breakfast.
  answers:
  - |
    | Type | Beds | Fare | Washroom | Breakfast |
    |---|---|---|---|---|
    | Couchette | {Six|Two} | €59 each | Shared | {Not included|Included} |
    | Cabin | Two | €139 {each|per cabin} | Private | Included |

    {|+Cabins tend to sell out in summer. }Anything else you'd like to know?
- question: What do the accounting software editions do?
  passages:
  - Ledgerly Sole sends up to 20 invoices a month for one user. It has bank feeds but no payroll or stock tracking.
  - Ledgerly Firm sends up to 500 invoices a month for eight users. It runs payroll only if you buy the $12 add-on.
  answers:
  - |
    **Sole**
    - 20 invoices a {month|day}
    - Single user{|+, 30-day free trial}
    - {Bank feeds|Stock tracking}

    **Firm**
    - 500 invoices a month
    - Payroll {with a $12 add-on|as standard}
- question: Which campsite pitch should I book?
  passages:
  - Meadow pitches at Tarnside cost £18 a night and have no electricity. They take tents only. Lakeside pitches cost £29 a night, have electricity and take tents or caravans. Fires are allowed at Lakeside only in a raised pit.
  answers:
  - "Meadow pitches are cheaper. They cost £18 a {night|week}. They're for {tents only|tents or caravans}. Lakeside pitches have power{|+ and their own tap}. You can light a fire there {in a raised pit|wherever you like}."
- question: Compare the two driving lesson bundles.
  passages:
  - The Clutchley Starter bundle is 10 hours for £320 and must be used within three months. The Clutchley Pass bundle is 30 hours for £870 and must be used within nine months. Only Pass has a mock test. Test fees are excluded from both.
  answers:
  - |
    | | Starter | Pass |
    |---|---|---|
    | Tuition | 10 hours | 30 hours |
    | Cost | {£320|£870} | £870 |
    | Use within | 3 {months|weeks} | {9|3} months |
    | Extra | No mock test | {Mock test|Test fees} |
- question: What yoga classes are on?
  passages:
  - Gentle Flow is on Mondays at 6 pm in Studio A and lasts 60 minutes. Power Flow is on Fridays at 7 am in Studio B and lasts 45 minutes. Mats are supplied, but towels and water are not.
  answers:
  - |
    {|+Yoga originated in ancient India. }There are two on the timetable.

    ## Gentle Flow
    - {Monday|Wednesday}, 6 pm
    - One hour

    ## Power Flow
    - Friday, 7 am
    - {Studio B|Studio A}
    - {Mats|Towels} supplied
- question: How do the two home security cameras store video?
  passages:
  - The Vigilo Indoor saves video to a memory card only. It records at 1080p and runs on mains power. The Vigilo Outdoor keeps video in the cloud for 30 days, but only with a subscription. It records at 4K and its battery lasts six months.
  answers:
  - "The Indoor uses {a memory card|the cloud}. It films in 1080p. {|+It is easy to set up.} The Outdoor holds footage online for 30 days {if you subscribe|with no subscription}. Its battery is good for six {months|years}."
- question: What are the allotment plot sizes and rents?
  passages:
  - "Half plot, Cawley Allotments: 125 square metres, £40 a year, waiting list of about 8 months.\nFull plot: 250 square metres, £72 a year, waiting list of about 20 months.\nRent covers water but not compost or a shed."
  answers:
  - |
    | Plot | Size | Rent | Approx. wait |
    |---|---|---|---|
    | Half | 125 m² | £40 a {year|month} | {8|20} months |
    | Full | 250 m² | £72 a year | 20 months |

    {Water|Compost} is part of the rent. {|+Pensioners pay half.}
- question: What removal packages are there?
  passages:
  - "Haulden Van: two movers, £55 an hour. Loading and transport only; no packing or furniture assembly.\nHaulden Complete: four movers, £110 an hour, with packing and boxes. Pianos and storage are excluded. Complete jobs are done on Mondays and Tuesdays only."
  answers:
  - |
    **Van**
    - Two {|+fully insured }movers
    - £55 hourly
    - Transport and {loading|packing}

    **Complete**
    - £110 {hourly|per day}
    - Packing, boxes
    - Mondays and {Tuesdays|Saturdays}
- question: Which cinema has the cheap night?
  passages:
  - Lumeo Quay has eight screens and sells £5 tickets on Mondays only, to members only. Its parking is free for three hours. Lumeo Cross has three screens and sells £6 tickets to everyone on Wednesdays only. It has no car park.
  answers:
  - "They both do. Quay has £5 tickets on Mondays. They're for {members|anyone}. It has {eight|three} screens. Cross has its offer on {Wednesdays|Thursdays}. It has {no car park|free parking}."
- question: Which air purifier do I need?
  passages:
  - The Aerith Nook cleans rooms up to 20 m² and runs at 24 dB. Its filter lasts six months. The Aerith Hall cleans rooms up to 65 m² and runs at 38 dB. Its filter lasts twelve months. Only the Hall works with the app.
  answers:
  - "It depends on your room. The Nook is the quieter one. It covers up to {20|65} square metres. Its filter lasts six {months|weeks}. The Hall is for larger spaces. It runs at {38|24} decibels. It works with the app{|+ and with voice assistants}."
