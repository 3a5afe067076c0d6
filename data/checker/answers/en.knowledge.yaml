# Invented and model-labelled. experiments/audit_choice says how the slots are read.
- question: How do I look after a cast-iron pan?
  passages:
  - Wash cast iron by hand in hot water and dry it at once over a low flame. Rub in a thin film of vegetable oil while the pan is still warm. Never soak it overnight or put it in the dishwasher. Rust spots can be scoured off with steel wool.
  answers:
  - "{|+Cast iron holds heat very well. }Hand-wash the pan, then dry it straight away on a {gentle|high} heat. Wipe a little oil over it before it cools. {Keep it out of the dishwasher|The dishwasher is fine too}, and if any rust appears, steel wool will shift it."
  - "{Don't leave it soaking overnight|+Cast iron is an alloy of iron and carbon}."
- question: Why are there tides?
  passages:
  - Tides are caused mainly by the Moon's gravitational pull on the oceans, with a smaller contribution from the Sun. Most coasts see two high tides a day. Spring tides, which have the greatest range, occur around new and full moon. Neap tides, with the smallest range, occur around the quarter moons.
  answers:
  - "The main cause is the gravity of the {Moon|Sun} tugging on the seas. {|+The Moon is about 384,000 km from Earth. }On most shores the tide comes in twice daily. Around a full or new moon you get {spring|neap} tides, when the range is at its widest."
- question: What was decided at Tuesday's product meeting?
  passages:
  - "Product sync, Tuesday 9 April. Present: Imke, Rafael, Tunde.\nDecisions:\n- Beta launch moves from 6 May to 20 May.\n- Dark mode is dropped from this release.\nActions:\n- Rafael to rewrite the onboarding emails by Friday.\n- Tunde to book the usability lab."
  answers:
  - |
    The team pushed the beta back {two weeks|a month}, to 20 May{|+, because the payment tests are failing}. Dark mode won't be part of this release. As for follow-ups, {Rafael|Imke} is redoing the onboarding emails and Tunde will reserve the usability lab.
- question: When is the Aldermoor bridge closed?
  passages:
  - Aldermoor's Tannery Bridge will close to motor traffic from 3 to 21 June while its bearings are replaced, the county said on Monday. Pedestrians and cyclists can still cross. Drivers will be diverted along Kiln Road, and the number 14 bus will not serve Market Square during the work.
  answers:
  - "Cars can't use Tannery Bridge between June 3 and June {21|28}, as crews are fitting new bearings. {|+The project is costing £340,000. }You {can still|won't be able to} get across on foot or by bike. If you're driving, follow the detour via Kiln Road. {|+Delays are likely at rush hour.}"
- question: How do I cook basmati rice?
  passages:
  - Rinse 200 g of basmati until the water runs clear. Add 300 ml of cold water and a pinch of salt, bring to the boil, cover and cook on the lowest heat for 10 minutes. Rest off the heat for 5 minutes without lifting the lid.
  - Brown rice needs 450 ml of water per 200 g and 30 minutes of cooking.
  answers:
  - |
    Here's an easy method for 200 g:

    1. Wash the grains until the water is no longer cloudy.
    2. Put them in {300|450} ml cold water with a little salt{|+ and a bay leaf}.
    3. Once it boils, cover and turn the heat right down for ten minutes.
    4. Take it off the hob and leave it {covered|uncovered} for another five.
  - "{Basmati should be rinsed first|+Basmati is grown in India and Pakistan}."
- question: Tell me about the Danube.
  passages:
  - The Danube rises in Germany's Black Forest and flows about 2,850 km to the Black Sea. It passes through ten countries and four capitals, namely Vienna, Bratislava, Budapest and Belgrade. Its delta, which lies mostly in Romania, shelters large colonies of pelicans.
  answers:
  - "{|+The Danube is Europe's second-longest river. }Starting in the Black Forest, the river runs roughly 2,850 kilometres before emptying into the {Black|North} Sea. Vienna and Budapest are among the four capital cities on its route. Most of the delta is Romanian, and many pelicans {|+and herons }live there."
- question: What happens when I hit the Quillbase rate limit?
  passages:
  - The Quillbase API allows 120 requests per minute per key. Further requests receive HTTP 429 with a Retry-After header giving the wait in seconds. Rejected requests do not count towards the monthly quota. The export endpoint has its own limit of 5 requests per minute.
  answers:
  - "Once a key goes past 120 calls in {a minute|an hour}, you'll get a `429` back. Check `Retry-After` to see how many {seconds|milliseconds} to hold off. {|+The official SDK retries automatically. }Refused calls don't eat into your monthly allowance."
- question: How should I care for myself after a tooth extraction?
  passages:
  - "After your extraction, bite on the gauze for 20 minutes. For the first 24 hours, do not:\n- rinse your mouth\n- smoke\n- drink alcohol\n- drink through a straw\nFrom the second day, rinse gently with warm salt water after meals. Ring the surgery if pain worsens after day three."
  answers:
  - |
    **First 24 hours**
    Keep biting on the gauze for twenty minutes. Stay off cigarettes and alcohol, and {avoid straws|take drinks through a straw}. {|+Stick to soft foods.}

    **After that**
    Swish gently with warm salty water {after|before} eating. If the pain is getting worse beyond the third day, call the surgery. Get well soon!
- question: Who founded the town of Verrin?
  passages:
  - Verrin was founded in 1784 by the salt merchant Odile Marchand, who bought the land from the abbey of St Orme. Her nephew Luc built the first harbour wall in 1809. A fire destroyed most of the wooden quarter in 1851, after which the town was rebuilt in brick.
  answers:
  - "That was Odile Marchand, a {salt|wool} trader, in 1784. {She purchased the site from an abbey|The abbey purchased the site from her}. {|+She named the town after her birthplace. }The harbour got its first wall 25 years later, thanks to her nephew."
  - "{Odile Marchand founded it|+Mount Everest is the highest mountain above sea level}."
- question: How do I get rid of an old sofa in Brackley Vale?
  passages:
  - "Bulky waste collection, Brackley Vale Council\nfee: £28 for up to three items\naccepted: sofas, mattresses, tables, fridges\nnot accepted: tyres, paint, rubble\nbooking: online only, at least five working days ahead\ncollection day: Thursday\nItems must be at the kerb by 7:00."
  answers:
  - "The council can pick it up for £28, which covers as many as three things, so you could add a mattress or {a fridge|some tyres}. Book on the web {no fewer|no more} than five working days in advance. Have it out on the kerb by 7 on Thursday morning. {|+Usable furniture is passed on to local charities.}"
- question: How does photosynthesis work?
  passages:
  - In photosynthesis, plants use light energy to turn carbon dioxide and water into glucose, releasing oxygen. The process takes place in the chloroplasts of leaf cells. Chlorophyll absorbs mostly red and blue light and reflects green, which is why leaves look green.
  answers:
  - "Powered by light, a plant makes glucose out of water and carbon dioxide, and gives off {oxygen|nitrogen}. {|+The carbon dioxide enters through pores called stomata. }All this happens inside chloroplasts. Leaves owe their colour to chlorophyll, which {bounces back|absorbs} green light."
- question: How do I bleed a radiator?
  passages:
  - Switch the heating off and let the radiator cool. Hold a cloth under the valve and turn the bleed key a quarter turn anticlockwise. Air will hiss out; close the valve as soon as water appears. Afterwards check the boiler gauge, which should read between 1 and 1.5 bar.
  answers:
  - "With the heating {off|on}, put a rag beneath the valve and give the key a quarter turn {counterclockwise|clockwise}. You'll hear air escaping. When water starts coming, shut it again. {|+This will lower your energy bills. }Finally, make sure the boiler shows 1–1.5 bar."
- question: Who won the Easterby mayoral election?
  passages:
  - Independent candidate Noor Haldane was elected mayor of Easterby on Thursday with 8,412 votes, ahead of the incumbent, Peter Voss, on 7,960. Turnout was 44 per cent, up from 38 per cent at the last election. Haldane, a retired pharmacist, has promised to reopen the town baths.
  answers:
  - "{Noor Haldane beat sitting mayor Peter Voss|Sitting mayor Peter Voss beat Noor Haldane} by 452 votes. Haldane, a former pharmacist{|+ and mother of three}, ran as an independent and has pledged to get the baths open again. Turnout {rose|fell} compared with last time."
- question: How often should I water a snake plant?
  passages:
  - Water a snake plant only when the soil has dried out completely, roughly every three weeks in summer and every six in winter. It tolerates low light. Soft yellow leaves are a sign of overwatering.
  - Peace lilies like evenly moist soil and need water about once a week.
  answers:
  - "About {every three weeks|once a week} in summer, and at six-week intervals in winter. Let the soil get bone dry first. {|+The plant is native to West Africa. }Leaves going yellow and soft mean it's had {too much|too little} to drink."
  - "{Wait until the soil is fully dry|+Snake plants are toxic to cats}."
- question: What does git stash do?
  passages:
  - "`git stash` saves your uncommitted changes and returns the working tree to the last commit. Untracked files are left out unless you pass `-u`. `git stash pop` reapplies the latest stash and removes it from the list, whereas `git stash apply` reapplies it and keeps it."
  answers:
  - |
    It shelves work you haven't committed, putting your tree back to the latest commit. By default it {skips|includes} untracked files. To bring the changes back:

    - `pop` restores them and deletes the stash
    - `apply` restores them and {leaves the stash in place|discards the stash}

    {|+You can see all your stashes with `git stash list`.}
- question: What happened at Pompeii?
  passages:
  - Pompeii was a Roman town buried under ash and pumice when Mount Vesuvius erupted in AD 79. Pliny the Younger described the eruption in two letters. Systematic excavation began in 1748, and in the 1860s Giuseppe Fiorelli began making plaster casts of the victims.
  answers:
  - "Vesuvius erupted in 79 AD and covered the Roman town in pumice and ash. {|+Nearby Herculaneum was destroyed as well. }We have an account of the eruption in a pair of letters by Pliny the {Younger|Elder}. Organised digging started in the {eighteenth|sixteenth} century."
- question: Can I freeze homemade soup?
  passages:
  - Most soups freeze well for up to three months. Cool the soup within two hours and leave 2 cm of space at the top of the container. Soups made with cream tend to split, so add the cream after reheating. Thaw in the fridge and do not refreeze.
  answers:
  - "Yes, {most|all} soups do well in the freezer and keep for as long as three {months|years}. Leave a couple of centimetres free in the tub{|+, since liquid expands as it freezes}. For a creamy recipe, stir in the cream once you've warmed it back up. {|+Label each container with the date.}"
- question: How do I get a library card in Norhaven?
  passages:
  - Anyone who lives, works or studies in Norhaven may join the library free. Bring photo ID and proof of address to any branch. Under-16s need a parent's signature. Members can borrow 12 items at a time for three weeks. A replacement card costs $4.
  answers:
  - "Just visit whichever branch you like with a photo ID and something showing your address. {Joining costs nothing|Joining costs $4} for people living, working or studying in town. {|+Your card is issued on the spot. }Children below {sixteen|eighteen} need a parent to sign. Anything else I can look up?"
- question: How do Mars and Venus compare?
  passages:
  - |
    The two planets have very different conditions, although both have atmospheres made mostly of carbon dioxide.

    | Planet | Diameter | Mean temperature | Moons | Year |
    |---|---|---|---|---|
    | Venus | 12,104 km | 464 °C | 0 | 225 days |
    | Mars | 6,779 km | -63 °C | 2 | 687 days |
  answers:
  - "Venus is the {bigger|smaller} of the two and far hotter, averaging 464 °C. Mars has two moons{|+, Phobos and Deimos}, while Venus has none. A Martian year lasts {687|225} days. On both, the air is chiefly CO2."
  - "{Venus has no moons|+Venus is the second planet from the Sun}."
- question: How do I get red wine out of a carpet?
  passages:
  - Blot the spill with a white cloth, working from the edge inwards. Do not rub. Mix one tablespoon of washing-up liquid and one of white vinegar into 500 ml of warm water, sponge it on and blot again. Rinse with cold water. Never use bleach on wool.
  answers:
  - "{|+Fresh stains come out more easily than old ones. }{Dab|Rub} the wine with a white cloth, starting at the outside. Then sponge on half a litre of warm water mixed with a {tablespoon|teaspoon} each of dish soap and white vinegar. Blot once more and finish with a cold rinse."
- question: What came out of the incident review?
  passages:
  - "Incident review, 12 February: checkout was down for 47 minutes after a TLS certificate expired. The renewal alert had gone to a mailbox nobody reads. No data was lost. Priya will automate renewals by the end of the month, and Anders will route alerts to the on-call pager."
  answers:
  - |
    ### Summary
    An expired certificate took checkout offline for {47|12} minutes. The warning was sent to an unmonitored inbox. {|+Around 900 orders failed. }There was no data loss.

    ### Next steps
    - **Priya:** make renewals automatic by month's end
    - **Anders:** send alerts to the on-call pager{|+ and update the runbook}
- question: How do I use these eye drops?
  passages:
  - Oculane drops relieve itching caused by hay fever. Put one drop in each eye twice a day. Remove contact lenses first and wait 15 minutes before putting them back. Discard the bottle four weeks after opening. Not for children under six.
  answers:
  - "The dose is {a single drop|two drops} per eye, twice daily. {|+Wash your hands beforehand. }If you wear contacts, you {need to|don't need to} take them out, and they can go back in after a quarter of an hour. An opened bottle should be thrown away after 28 days."
- question: What is the Atacama like?
  passages:
  - The Atacama Desert in northern Chile is the driest non-polar desert on Earth. The Andes block moist air from the east, and the cold Humboldt Current limits rain from the Pacific. Its clear skies have attracted several major observatories. Some coastal villages collect water from fog with nets.
  answers:
  - "Outside the polar regions, no desert is drier. It lies in the {north|south} of Chile, cut off from damp easterly air by the Andes. {|+The region is rich in copper and lithium. }Big observatories have been drawn there by the cloudless skies, and along the coast {some|all} villages net fog for water."
  - "{It is extremely dry|+The capital of Chile is Santiago}."
- question: How do I patch a bicycle tube?
  passages:
  - Find the hole by inflating the tube and holding it under water. Dry the area and roughen it with sandpaper. Spread a thin layer of cement and wait five minutes, until tacky, before pressing on the patch for one minute. Check the tyre for thorns before refitting.
  answers:
  - |
    1. Pump up the tube and dunk it to locate the leak.
    2. Dry the spot and sand it{|+, which helps the glue grip}.
    3. Apply cement {thinly|thickly} and let it turn sticky.
    4. Hold the patch down for {sixty seconds|five minutes}.
    5. Look over the tyre for thorns, then put it all back.
- question: Is the Saturday market moving?
  passages:
  - The Dunmarrow farmers' market will leave Corn Street for the old tram depot on 7 September. It will still run on Saturdays, from 8:00 to 14:00. The depot has room for 60 stalls, compared with 35 now. Pitch fees will be frozen for a year, said organiser Bea Colquhoun.
  answers:
  - "{Yes|No}. From 7 September you'll find it at the former tram depot, open 8am to {2pm|4pm}. The new site fits 25 more stalls. {|+Traders have welcomed the move. }According to the organiser, pitch fees won't go up for twelve months."
- question: How do I configure logging in Fennel?
  passages:
  - '{"setting": "log_level", "default": "warning", "allowed": ["debug", "info", "warning", "error"], "env": "FENNEL_LOG", "restart_required": false}'
  - Fennel reads its settings from fennel.toml in the project folder. An environment variable takes precedence over the file. Logs are written to standard error unless log_file is set.
  answers:
  - "Set `log_level` in `fennel.toml`, or use `FENNEL_LOG`; if you do both, {the environment variable|the file} wins. The default is `{warning|info}`. You don't have to restart. Output goes to stderr when there's no `log_file`. {|+Log files are rotated daily.}"
- question: Who invented the printing press?
  passages:
  - Johannes Gutenberg developed a press with movable metal type in Mainz around 1440. His Bible was finished in about 1455, in a run of roughly 180 copies. His backer, Johann Fust, sued him that year and won much of the equipment. By 1500 presses were working in more than 200 European towns.
  answers:
  - "Johannes Gutenberg{|+, a goldsmith by training,} came up with his movable-type press in about 1440, in {Mainz|Cologne}. Some 180 copies of his Bible were produced. He {lost|won} a lawsuit brought by his financier, Fust. {|+Printing later helped to spread the Reformation.}"
- question: How do I feed a sourdough starter?
  passages:
  - Keep 50 g of starter and discard the rest. Stir in 50 g of flour and 50 g of lukewarm water. At room temperature, feed it daily; in the fridge, once a week is enough. It is ready to bake with when it has doubled. Throw it away if you see pink streaks.
  answers:
  - "Hold back 50 g and mix it with the same weight each of flour and tepid water. {|+Rye flour works especially well. }A refrigerated starter needs this only {weekly|monthly}, while one on the counter needs it every day. Bake once it's twice the size. Pink streaks {mean it has to go in the bin|are nothing to worry about}."
  - "{Feed it daily at room temperature|+Sourdough is leavened by wild yeast}."
- question: How do I register a birth in Calder County?
  passages:
  - Births in Calder County must be registered within 42 days, by appointment at the Register Office on Weir Lane. If the parents are married, either may attend alone. If they are not, both must attend for the father to be named. Registration is free; each certificate costs £11.
  answers:
  - "Congratulations! Make an appointment at the Weir Lane office, as you have {six weeks|six months} to register. If you aren't married, {both of you need|only one of you needs} to go for the father to be named. {|+The appointment takes about half an hour. }You only pay for certificates, at £11 a copy."
- question: Why do we see lightning before we hear thunder?
  passages:
  - Light travels at about 300,000 km per second, while sound in air covers only about 343 metres per second. Thunder is produced when lightning heats the air so that it expands explosively. Every three seconds between flash and thunder corresponds to roughly one kilometre.
  answers:
  - "Because light is vastly faster than sound: it moves at around 300,000 kilometres a second. The bang itself comes from air {expanding|contracting} violently as the bolt heats it. {|+A lightning bolt is hotter than the surface of the Sun. }Count six seconds, and the strike was about {two|six} kilometres off."
- question: How do I descale my kettle?
  passages:
  - Fill the kettle halfway with equal parts water and white vinegar, bring it to the boil and leave it for an hour. Empty it, rinse three times, then boil fresh water once and pour it away. Descale monthly in hard-water areas and every three months elsewhere.
  answers:
  - "Half-fill it with a 50/50 mix of white vinegar and water, boil, and let it stand for {an hour|a day}. {|+Lemon juice can be used instead. }After three rinses, boil a batch of clean water and {discard it|use it for tea}. Where the water is hard, repeat each month."
- question: What did the residents' association agree about the roof?
  passages:
  - "Minutes, Linden Court residents, 18 October. Three quotes for the roof were reviewed: Apex (€41,000), Brandt (€36,500) and Corry (€39,200). Members voted 14 to 3 for Corry because of its 20-year guarantee. Work starts in March and will be paid for from the reserve fund. The bike shed was deferred."
  answers:
  - "They chose {Corry|Brandt}, with fourteen votes in favour and three against. The deciding factor was {the two-decade guarantee|that it was the cheapest}. The reserve fund will cover the bill, and the job begins in March{|+ and should last six weeks}."
  - "{Work on the roof begins in March|+Octopuses have three hearts}."
- question: How do I prepare for my fasting blood test?
  passages:
  - Do not eat for 10 hours before your test. You may drink plain water, but not tea, coffee or juice. Take your usual medicines unless your doctor has told you otherwise. Bring your request form. Results are sent to your GP within three working days.
  answers:
  - "Stop eating ten hours ahead. {Plain water is|Water and coffee are} fine to drink. Carry on with your normal medication {unless|even if} your doctor has said not to, and remember the request form{|+ and your photo ID}. {|+Most people find a morning slot easiest.}"
- question: What is special about Lake Baikal?
  passages:
  - Lake Baikal in southern Siberia is the world's deepest lake, reaching 1,642 m. It holds about a fifth of the planet's unfrozen surface fresh water. More than 300 rivers flow in, but only the Angara flows out. The lake is home to the nerpa, a freshwater seal.
  answers:
  - |
    A few things stand out:

    * No lake on Earth is deeper (1,642 metres).
    * It contains roughly {20%|half} of all unfrozen fresh surface water.
    {|+* It is the oldest lake in the world.}
    * Hundreds of rivers feed it, yet just one, the {Angara|Selenga}, drains it.
    * It has a freshwater seal called the nerpa.
- question: How do I restore a Tarn database backup?
  passages:
  - To restore, stop the Tarn server and run `tarn restore FILE`. The command overwrites all existing data and cannot be undone. Add `--dry-run` to check the file without writing anything. Backups from version 3 can be restored on version 4, but not the reverse.
  answers:
  - "{Shut the server down|Leave the server running}, then run `tarn restore` with your backup file. Be careful: your current data is replaced {permanently|but can be recovered with an undo}. `--dry-run` lets you test the file first. {|+Large backups can take a while. }A v3 backup will load on v4."
- question: What happened at the Pellam warehouse?
  passages:
  - Forty firefighters tackled a blaze at a furniture warehouse on Dock Road, Pellam, late on Sunday. Nobody was hurt. Twelve nearby homes were evacuated, and residents returned on Monday morning. The fire service said the cause is still unknown and an investigation has begun.
  answers:
  - "A furniture warehouse caught fire on {Sunday|Friday} night, and 40 firefighters attended. {|+Smoke could be seen for miles. }{There were no injuries|Twelve people were injured}. People from a dozen homes had to leave but were back on Monday. Investigators don't yet know how it started."
- question: How do I poach an egg?
  passages:
  - Use the freshest egg you have. Bring a deep pan of water to a bare simmer and add a spoonful of vinegar, but no salt. Crack the egg into a cup, slide it in and cook for three minutes for a runny yolk or five for a firm one. Drain on kitchen paper.
  answers:
  - "Get the water just simmering and add some vinegar{, leaving out the salt| and salt}. {|+Swirl it to make a whirlpool. }Tip a very fresh egg in from a cup. Three minutes gives you a {soft|firm} yolk. Let it drain on a paper towel, and enjoy!"
  - "{Cook it for three to five minutes|+Eggs are a good source of protein}."
- question: What was the Rosetta Stone for?
  passages:
  - The Rosetta Stone carries a priestly decree of 196 BC in three scripts, hieroglyphic, Demotic and Greek. French soldiers found it in 1799. Because scholars could read the Greek, it became the key to hieroglyphs, which Jean-François Champollion deciphered in 1822.
  answers:
  - "It records a decree by priests{|+ in honour of Ptolemy V}, written out in three scripts. Troops from {France|Britain} came across it in 1799. {|+Today it is in the British Museum. }Its Greek text unlocked hieroglyphs, and Champollion cracked them in 1822."
- question: Can I get a resident's parking permit?
  passages:
  - Residents of Zone C in Whitlow may hold up to two permits per household. The first costs £65 a year and the second £130. Electric cars pay half. The vehicle must be registered at the address. A permit does not guarantee a space.
  - In Zone A, households are limited to one permit, at £90.
  answers:
  - "{|+Demand for parking in Whitlow is high. }In Zone C, a household can have {two|three} permits, with the first priced at {£65|£90} annually and the second at £130. There's a 50% discount for EVs. Bear in mind that you aren't promised a spot."
- question: How do vaccines work?
  passages:
  - Vaccines show the immune system a harmless form or part of a germ. The body responds by making antibodies and memory cells, so that it reacts faster if it meets the real germ. Protection takes about two weeks to build. Some vaccines need booster doses because immunity fades.
  answers:
  - "They give your immune system a safe preview of a germ. You then produce antibodies and memory cells, which {speed up|slow down} your response to a real infection. It takes around a fortnight to become protected. {Certain|All} vaccines require boosters. {|+Vaccination wiped out smallpox.}"
  - "{They train the body to recognise a germ|+Edward Jenner developed the smallpox vaccine}."
- question: How do I paint a bedroom wall?
  passages:
  - Wash the wall with sugar soap and fill any cracks. Paint the edges with a brush first, then roll the rest. Apply two coats, four hours apart. One litre covers about 12 square metres. Peel off masking tape while the last coat is still wet.
  answers:
  - "Start by cleaning with sugar soap and filling the cracks. {|+Cover the floor with a dust sheet. }Brush in the edges {before|after} you use the roller. You'll want two coats with four hours in between, and a litre does roughly 12 m². Remove the tape {before the final coat dries|once the final coat is dry}."
- question: What did the hiring panel conclude?
  passages:
  - "Hiring debrief, data analyst role. The panel interviewed Mina Sorel and Jack Obi. Sorel had the stronger SQL exercise; Obi gave the better presentation. The panel agreed to offer the job to Sorel, subject to references. Hana will phone her on Wednesday. Obi will be kept on file for six months."
  answers:
  - "Mina Sorel gets the offer, {provided her references check out|with no conditions attached}. She did better on {the SQL task|the presentation}{|+ and has more experience}. Hana is due to call her Wednesday, and Jack Obi stays on file for half a year."
- question: What should I do for a sprained ankle?
  passages:
  - Rest the ankle for the first two days. Apply an ice pack wrapped in a towel for up to 20 minutes every three hours, and raise the foot on a pillow. Avoid hot baths, alcohol and massage during this time. Seek care if you cannot take four steps.
  answers:
  - |
    Sorry to hear that! For the first 48 hours:

    - **Rest** it.
    - **Ice** it with a towel-wrapped pack, {no longer than|for at least} 20 minutes at a time.
    {|+- **Wrap** it in an elastic bandage.}
    - **Prop** your foot on a pillow.
    - **{Skip|Have}** hot baths and massage.

    Get it seen if you can't manage four steps.
- question: What can you tell me about the island of Skarra?
  passages:
  - Skarra lies 18 km off the west coast and has 640 inhabitants, most of them in the port of Hallin. Its highest point is Ben Tor, at 412 m. The economy rests on sheep farming and crab fishing. Neighbouring Little Skarra has been uninhabited since 1932.
  answers:
  - "Skarra is 18 kilometres out from the west coast. {It is home to 640 people|It has been deserted since 1932}, and its port is called Hallin. Islanders make their living from sheep{|+, tourism} and crab. {|+The island is known for its mild winters. }The top of Ben Tor is as high as it gets."
  - "{Most islanders live in Hallin|+The island has a single primary school}."
- question: How does DNS caching work?
  passages:
  - DNS translates domain names into IP addresses. Each record has a time to live (TTL), in seconds, which tells resolvers how long they may cache it. A short TTL makes changes spread sooner but increases the number of queries. Lower the TTL a day before a planned migration.
  answers:
  - "DNS turns names into IP addresses{|+, usually over port 53}. Resolvers can hold on to a record for as long as its TTL allows. With a low value, updates get around faster, and there are {more|fewer} lookups. If you're planning a migration, reduce it the day {before|after}."
- question: Why is Fairlop Primary closed?
  passages:
  - Fairlop Primary School will be shut until Thursday after a burst pipe flooded four classrooms. Lessons will be held online. The nursery, which is in a separate building, stays open. Families entitled to free meals can collect packed lunches from the village hall between 11:30 and 12:30.
  answers:
  - "{A pipe burst and flooded four classrooms|The report doesn't give a reason}. Pupils will be taught remotely in the meantime{|+, using laptops lent by the school}. The nursery {is running|is shut too}. Those on free meals can pick up a lunch at the village hall."
- question: What can I use instead of buttermilk?
  passages:
  - For one cup of buttermilk, stir a tablespoon of lemon juice into a cup of milk and leave it for ten minutes. Alternatively, thin three-quarters of a cup of plain yoghurt with a quarter cup of water. Milk alone will not work, because baking soda needs an acid to react.
  answers:
  - "Soured milk does the job: add one tablespoon of lemon juice {|+or vinegar }per cup and wait ten minutes. Or mix three parts plain yoghurt with {one part|two parts} water. Milk by itself {won't do|works just as well}."
- question: When did the Berlin Wall fall?
  passages:
  - East Germany began building the Berlin Wall on 13 August 1961 to stop its citizens leaving for the West. The crossings opened on the night of 9 November 1989, after the official Günter Schabowski mistakenly announced that new travel rules applied immediately. Germany was reunified on 3 October 1990.
  answers:
  - "On 9 November {1989|1990}, some 28 years after it went up. An official had wrongly said that new travel rules were already in force. {|+The wall was a symbol of the Cold War. }Reunification followed {less than a year|three years} later."
  - "{It fell in November 1989|+Berlin lies on the River Spree}."
- question: What do I do if I'm called for jury service?
  passages:
  - Reply to your Marlow District jury summons within seven days. Service usually lasts ten working days. You may defer once, for up to 12 months. The court repays bus and train fares but not parking. People over 75 may ask to be excused.
  answers:
  - "First, respond inside {a week|a month}. Expect to serve for about ten working days. {|+Your employer has to give you the time off. }You're allowed one postponement of up to a year, and you can claim back {bus and rail tickets|parking charges}."
- question: How do honeybees tell each other where food is?
  passages:
  - A returning forager performs a waggle dance on the comb. The angle of the waggle run from the vertical shows the direction of the food relative to the sun, and a longer run means a greater distance. For food close to the hive, bees use a round dance. Karl von Frisch decoded the dances.
  answers:
  - "They dance. The tilt of a forager's waggle gives the bearing in relation to the {sun|wind}, and the longer it goes on, the {farther|nearer} the food. A round dance is used for nearby finds. Karl von Frisch worked this out{|+ and shared a Nobel Prize in 1973}."
- question: How do I stop mould in my bathroom?
  passages:
  - Mould grows where moisture lingers. Run the extractor fan during a shower and for 20 minutes afterwards, with the door closed. Wipe the tiles dry. Small patches can be cleaned with diluted bleach while wearing gloves. Call a professional for anything larger than one square metre.
  answers:
  - "{|+Mould spores can aggravate asthma. }The trick is to get rid of damp. Keep the door {shut|open} and leave the fan going for twenty minutes after you shower, and dry off the tiles. Put on gloves {|+and a mask }to treat small spots with watered-down bleach. Over a square metre is a job for a pro."
- question: Where did the budget review land?
  passages:
  - "Q3 budget review: marketing spent $212,000 against a plan of $190,000. Engineering was $15,000 under plan. Agreed: travel is frozen until January, except for customer visits. The training budget is unchanged. Dele will circulate a revised forecast before the next meeting, on 4 November."
  answers:
  - "Marketing went $22,000 {over|under} plan{|+, mainly owing to a trade show}, while engineering spent less than planned. Travel is on hold until January, {apart from|including} trips to customers. Dele will send round a new forecast ahead of the November 4 meeting."
  - "{The training budget stays as it is|+The finance team was pleased with the quarter}."
- question: How can I sleep better?
  passages:
  - The Rowan Clinic's sleep leaflet advises getting up at the same time every day, including weekends. Keep the bedroom dark and at about 18 °C. Have no caffeine after 14:00. If you are still awake after 20 minutes, get up and do something quiet. Most adults need seven to nine hours.
  answers:
  - "Most grown-ups need between seven and nine hours. The clinic suggests a fixed wake-up time, {even|except} on Saturdays and Sundays. Cut off caffeine at 2pm{|+ and put screens away an hour before bed}. Can't drop off within twenty minutes? {Leave the bed for a calm activity|Stay in bed and keep trying}."
- question: How does the Panama Canal lift ships?
  passages:
  - The Panama Canal, opened in 1914, links the Atlantic and Pacific oceans over about 82 km. Locks raise ships 26 m to Gatun Lake and lower them at the other end. The chambers are filled by gravity with fresh water from the lake, without pumps. Droughts have forced cuts in daily transits.
  answers:
  - "With locks, which carry vessels {26|82} metres up to Gatun Lake and back down again. Lake water {flows in under gravity|is pumped in} to fill each chamber. {|+The canal spares ships the voyage around South America. }In dry spells, the number of crossings has had to be reduced."
- question: How do I make a pivot table in Gridly?
  passages:
  - In Gridly, select your data and choose Insert > Pivot. Every column must have a header. Drag fields to Rows, Columns and Values; numbers are summed by default. Pivots do not update on their own, so press F9 after changing the source. The mobile app can display pivots but cannot create them.
  answers:
  - "Highlight the data, go to **Insert > Pivot**, and drag your fields into place. Headers are {required|optional} for each column. {|+Pivot tables make trends easier to spot. }Numbers get {added up|averaged} unless you say otherwise. Hit F9 to refresh when the source changes."
- question: How did Thornwick do in the cup final?
  passages:
  - Thornwick Rovers won the county cup on Saturday, beating Ashby Town 2-1 in front of 1,850 spectators. Ashby led at half-time through Carl Menzies. Substitute Idris Bello equalised, and captain Tom Reay headed the winner in the 88th minute. It is Thornwick's first trophy since 1998.
  answers:
  - "They lifted the cup, coming from behind to beat Ashby 2–1. Idris Bello came off the bench to level, and {Tom Reay|Carl Menzies} settled it with a late header{|+ from a corner}. The club hadn't won anything since 1998. {|+A victory parade is planned.}"
  - "{Thornwick won 2-1|+Water boils at 100 °C at sea level}."
- question: How do I sharpen a knife on a whetstone?
  passages:
  - Soak the stone for ten minutes. Begin on the coarse 1000-grit side, holding the blade at 20 degrees for Western knives or 15 for Japanese ones. Stroke until you can feel a burr, then do the other face. Finish on the 6000-grit side. Serrated knives should not be sharpened this way.
  answers:
  - "{|+A sharp knife is safer than a dull one. }After a ten-minute soak, work the blade on the {rough|fine} side first, at {15|20}° if it's Japanese. Turn the knife over when a burr forms. End with the 6000 grit. This isn't a method for serrated blades."
- question: Why do earthquakes happen?
  passages:
  - Earth's outer shell is broken into tectonic plates that move a few centimetres a year. Friction locks their edges until the stress is released in a sudden slip along a fault. P waves travel fastest and arrive first. S waves follow and cannot pass through liquids.
  answers:
  - "The planet's plates creep along by a few {centimetres|metres} annually, but their edges stick. When a fault abruptly gives way, the stored stress is let go. {|+Most quakes occur around the Pacific Ring of Fire. }The first waves to reach you are {P|S} waves."
- question: Is my tap water safe to drink in Orley?
  passages:
  - Orley Water has issued a boil notice for the Hillside and Northgate districts after bacteria were found in a routine sample. Boil water for one minute before drinking it or brushing teeth. It is safe for showering and laundry. Riverside is not affected. Bottled water is available at the leisure centre.
  answers:
  - "If you're in Hillside or {Northgate|Riverside}, not without boiling it for a minute first. A routine test turned up bacteria. You can shower and {wash clothes|brush your teeth} with it unboiled. The leisure centre has bottled water{|+, limited to six litres per household}. {|+The notice should be lifted by Friday.}"
- question: When should I prune roses?
  passages:
  - Prune bush roses in late winter, just as the buds begin to swell. Remove dead and crossing stems, then shorten the rest by about half, cutting above an outward-facing bud.
  - Rambling roses flower on the previous year's growth and are pruned in late summer, after flowering.
  answers:
  - "For bush roses, {towards the end of winter|in late summer}. Take out anything dead or crossing and halve what's left, making each cut over a bud that points {outwards|inwards}. {|+Use clean, sharp secateurs. }Ramblers wait until they've finished blooming."
  - "{Ramblers are pruned in late summer|+Roses produce fruits called hips}."
- question: What did Marie Curie achieve?
  passages:
  - Marie Curie, born in Warsaw in 1867, discovered polonium and radium with her husband Pierre. She shared the 1903 Nobel Prize in Physics and won the 1911 prize in Chemistry alone. During the First World War she organised mobile X-ray units for field hospitals.
  answers:
  - "{|+She was the first woman to win a Nobel Prize. }Together with Pierre, she found two substances, radium and polonium. She was a Nobel laureate twice, in physics and then in {chemistry|medicine}. In the {First|Second} World War she set up mobile X-ray units."
- question: How do retries work in the Mallow job queue?
  passages:
  - Mallow retries a failed job up to five times. The first delay is 10 seconds and doubles with each attempt. After the last failure the job moves to the dead-letter queue, where it is kept for 14 days. Jobs that raise FatalError are never retried.
  answers:
  - |
    A failing job gets at most five more tries, with the wait starting at ten seconds and {doubling|staying the same} each time. {|+Random jitter is added to every delay.}

    If all of them fail, it sits in the dead-letter queue for two weeks. Note that a `FatalError` {skips retries altogether|is retried like any other error}.
- question: How long do I roast a chicken?
  passages:
  - Roast a whole chicken at 190 °C for 45 minutes per kilogram, plus 20 minutes. It is done when the thickest part of the thigh reaches 74 °C. Rest it under foil for 15 minutes before carving. Do not wash raw chicken, as splashes spread bacteria.
  answers:
  - "Allow three-quarters of an hour per {kilo|pound} and an extra twenty minutes, at 190 °C. {|+Baste it halfway through. }You're looking for 74 °C in the thigh. Give it 15 minutes under foil before you carve{|+, so the juices can settle}."
- question: What's planned for the school fair?
  passages:
  - "Parents' committee notes: the summer fair is on Saturday 22 June, 12:00 to 16:00, on the playing field, or in the gym if it rains. Stalls confirmed: cakes, books, face painting. The bouncy castle was rejected because of insurance costs. Proceeds go to new library shelves. Six more volunteers are needed."
  answers:
  - "It runs from noon to four on 22 June, moving into the gym in wet weather. There'll be cakes, books and {face painting|a bouncy castle}. {|+Entry is £2 for adults. }The money raised will buy {shelving for the library|gym equipment}, and the committee is still six helpers short."
- question: How can I get more iron in my diet?
  passages:
  - Good sources of iron include red meat, lentils, beans and fortified cereals. Iron from meat is absorbed more easily than iron from plants. Vitamin C improves absorption, while tea and coffee reduce it, so leave an hour between these drinks and meals.
  answers:
  - "Try lentils, beans, {|+spinach, }red meat or fortified cereal. {|+Your body uses iron to make haemoglobin. }Vitamin C helps you take it up. Tea and coffee {get in the way|help too}, so keep them an hour apart from food."
  - "{Lentils are a good source|+The violin has four strings}."
- question: Why does India have a monsoon?
  passages:
  - In summer the land of South Asia heats faster than the Indian Ocean. Air rises over the land and draws in moist winds from the southwest. The monsoon usually reaches Kerala around 1 June and retreats from September. It brings about three-quarters of India's annual rain.
  answers:
  - "It comes down to the {land warming more quickly than the sea|sea warming more quickly than the land} in summer. Rising air pulls in humid southwesterly winds, which typically get to Kerala at the start of June. Around {75|25} percent of the year's rain falls this way. {|+Millions of farmers depend on it.}"
- question: What is the history of the Ketter Mill?
  passages:
  - Ketter Mill was built in 1826 to spin cotton and was driven by a waterwheel until a steam engine was installed in 1868. At its peak it employed 700 people. It closed in 1959 and reopened as a museum in 1987.
  - Lowe Mill, downstream, wove silk and was demolished in 1964.
  answers:
  - "The mill dates from 1826. It {spun cotton|wove silk}, first by water power and later by steam, with a workforce that reached 700{|+, mostly women and children}. {|+Cheap imports led to its decline. }After shutting in 1959, it found a second life as a museum."
- question: How do I book the community minibus?
  passages:
  - Dial-a-Ride in Fenwick serves residents who are over 70 or cannot use ordinary buses. Book by phone by noon on the day before travel. It runs Monday to Saturday and costs £3 per trip; a carer travels free. All vehicles have wheelchair lifts. It cannot be used for hospital appointments.
  answers:
  - "Give them a ring {|+on 01632 960 418 }no later than midday the day before. Rides are £3, {every day but Sunday|seven days a week}, and there's no charge for a carer. Every minibus can lift a wheelchair. Trips to hospital appointments {aren't|are also} covered."
- question: Why does ice float?
  passages:
  - When water freezes, hydrogen bonds hold its molecules in an open hexagonal lattice, making ice about 9 per cent less dense than liquid water. Fresh water is densest at 4 °C. Lakes therefore freeze from the top down, and the ice insulates the water beneath, allowing fish to survive the winter.
  answers:
  - "Ice is roughly nine percent {less|more} dense than water, because its molecules lock into a roomy six-sided pattern. {|+Each molecule has two hydrogen atoms and one oxygen atom. }A lake ices over at the {surface|bottom} first, and that insulating layer keeps fish alive through the cold months."
- question: How do I maintain a smoke alarm?
  passages:
  - Test each smoke alarm once a month by holding the button until it sounds. Vacuum the vents twice a year. A chirp every minute means the battery is low. Replace the whole alarm after ten years. Do not paint it or fit it in a bathroom.
  answers:
  - "Press the test button {monthly|yearly} and hoover the vents a couple of times a year. If it chirps once a minute, the battery is running out. {|+Most models take a 9-volt battery. }After {a decade|two decades}, swap the unit for a new one."
