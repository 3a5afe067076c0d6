# Invented and model-labelled. experiments/audit_choice says how the slots are read.
- question: Is there a sauna?
  passages:
  - The Wexley pool opens at 6 am on weekdays. A swim costs £4.50, and lockers take a £1 coin.
  answers:
  - Nothing in these sources addresses a sauna.
  - I'm sorry, but the passages do not mention a sauna.
- question: How much is a swim?
  passages:
  - The Wexley pool opens at 6 am on weekdays. A swim costs £4.50, and lockers take a £1 coin.
  answers:
  - '{A swim is £4.50.|Nothing in these sources addresses the price of a swim.}'
- question: How much is a swim? Is there a sauna?
  passages:
  - The Wexley pool opens at 6 am on weekdays. A swim costs £4.50, and lockers take a £1 coin.
  answers:
  - 'A swim is £4.50. Unable to answer: the passages do not discuss a sauna.'
- question: How loud is it?
  passages:
  - The Arno X2 vacuum runs for 40 minutes on a charge and weighs 2.6 kg.
  answers:
  - Unfortunately, I don't have details on its noise level.
  - Sorry, I can't tell you about its noise level from what I was given.
- question: How long does the battery last?
  passages:
  - The Arno X2 vacuum runs for 40 minutes on a charge and weighs 2.6 kg.
  answers:
  - '{It lasts 40 minutes per charge.|Unfortunately, I don''t have details on its running time.}'
- question: How long does the battery last? How loud is it?
  passages:
  - The Arno X2 vacuum runs for 40 minutes on a charge and weighs 2.6 kg.
  answers:
  - It lasts 40 minutes per charge. The passages give no information on its noise level.
- question: Do you ship to Canada?
  passages:
  - Orders over $60 ship free. Standard delivery takes three to five working days.
  answers:
  - Nothing in these sources addresses shipping to Canada.
  - Sorry, I can't tell you about shipping to Canada from what I was given.
- question: How long does delivery take?
  passages:
  - Orders over $60 ship free. Standard delivery takes three to five working days.
  answers:
  - '{Expect it within three to five working days.|Nothing in these sources addresses delivery times.}'
- question: How long does delivery take? Do you ship to Canada?
  passages:
  - Orders over $60 ship free. Standard delivery takes three to five working days.
  answers:
  - Expect it within three to five working days. Unfortunately, I don't have details on shipping to Canada.
- question: What does the garage cost?
  passages:
  - Hotel Brenna has 42 rooms and a rooftop bar. Check-in starts at 3 pm. There is a small garage behind the building.
  answers:
  - The context doesn't cover the cost of the garage, so I can't answer that.
  - There is no mention of the cost of the garage in the text.
- question: When can I check in?
  passages:
  - Hotel Brenna has 42 rooms and a rooftop bar. Check-in starts at 3 pm. There is a small garage behind the building.
  answers:
  - '{You can check in from 3 pm.|The context doesn''t cover the check-in time, so I can''t answer that.}'
- question: When can I check in? What does the garage cost?
  passages:
  - Hotel Brenna has 42 rooms and a rooftop bar. Check-in starts at 3 pm. There is a small garage behind the building.
  answers:
  - You can check in from 3 pm. I'm afraid the documentation is silent on the cost of the garage.
- question: Who designed the viaduct?
  passages:
  - The Calder viaduct was finished in 1889 and has eleven arches.
  answers:
  - The passages give no information on who designed it.
  - Unfortunately, I don't have details on who designed it.
- question: When was it finished?
  passages:
  - The Calder viaduct was finished in 1889 and has eleven arches.
  answers:
  - '{It was completed in 1889.|The passages give no information on when it was finished.}'
- question: When was it finished? Who designed the viaduct?
  passages:
  - The Calder viaduct was finished in 1889 and has eleven arches.
  answers:
  - It was completed in 1889. I couldn't find any information about who designed it in the provided material.
- question: Can I carry leave over?
  passages:
  - New staff get 24 days of leave. Requests go to the line manager through the portal.
  answers:
  - I couldn't find any information about carrying leave over in the provided material.
  - Unfortunately, I don't have details on carrying leave over.
- question: How much leave do I get?
  passages:
  - New staff get 24 days of leave. Requests go to the line manager through the portal.
  answers:
  - '{You get 24 days.|I couldn''t find any information about the number of leave days in the provided material.}'
- question: How much leave do I get? Can I carry leave over?
  passages:
  - New staff get 24 days of leave. Requests go to the line manager through the portal.
  answers:
  - You get 24 days. The documents don't say anything about carrying leave over.
- question: Can I drink alcohol with it?
  passages:
  - Take one Velorin tablet each morning with water. Store below 25 °C.
  answers:
  - The passages give no information on alcohol.
  - I couldn't find any information about alcohol in the provided material.
- question: How should I store it?
  passages:
  - Take one Velorin tablet each morning with water. Store below 25 °C.
  answers:
  - '{Keep it below 25 °C.|The passages give no information on storage.}'
- question: How should I store it? Can I drink alcohol with it?
  passages:
  - Take one Velorin tablet each morning with water. Store below 25 °C.
  answers:
  - Keep it below 25 °C. I'm afraid the documentation is silent on alcohol.
- question: Is there a student discount?
  passages:
  - The Notely Team plan costs $9 per user each month and includes 200 GB of storage.
  answers:
  - Unfortunately, I don't have details on a student discount.
  - I'm afraid the documentation is silent on a student discount.
- question: How much storage is included?
  passages:
  - The Notely Team plan costs $9 per user each month and includes 200 GB of storage.
  answers:
  - '{Team comes with 200 GB.|Unfortunately, I don''t have details on the storage allowance.}'
- question: How much storage is included? Is there a student discount?
  passages:
  - The Notely Team plan costs $9 per user each month and includes 200 GB of storage.
  answers:
  - Team comes with 200 GB. The documents don't say anything about a student discount.
- question: What is the fare on the N4?
  passages:
  - The night bus N4 leaves Market Square every 30 minutes between midnight and 5 am.
  answers:
  - 'Unable to answer: the passages do not discuss the fare.'
  - Sorry, I can't tell you about the fare from what I was given.
- question: How often does the N4 run?
  passages:
  - The night bus N4 leaves Market Square every 30 minutes between midnight and 5 am.
  answers:
  - '{It runs every half hour.|Unable to answer: the passages do not discuss how often it runs.}'
- question: How often does the N4 run? What is the fare on the N4?
  passages:
  - The night bus N4 leaves Market Square every 30 minutes between midnight and 5 am.
  answers:
  - It runs every half hour. The context doesn't cover the fare, so I can't answer that.
- question: How many calories does it have?
  passages:
  - Bake the loaf at 220 °C for 35 minutes, then cool it on a rack.
  answers:
  - The passages give no information on calories.
  - The context doesn't cover calories, so I can't answer that.
- question: What oven temperature do I need?
  passages:
  - Bake the loaf at 220 °C for 35 minutes, then cool it on a rack.
  answers:
  - '{Bake it at 220 °C.|The passages give no information on the oven temperature.}'
- question: What oven temperature do I need? How many calories does it have?
  passages:
  - Bake the loaf at 220 °C for 35 minutes, then cool it on a rack.
  answers:
  - Bake it at 220 °C. The documents don't say anything about calories.
- question: When does the café close?
  passages:
  - The Dunmore museum shows Roman coins and textiles. It is closed on Mondays, and has a café on the ground floor.
  answers:
  - Nothing in these sources addresses the café's hours.
  - There is no mention of the café's hours in the text.
- question: Which day is the museum closed?
  passages:
  - The Dunmore museum shows Roman coins and textiles. It is closed on Mondays, and has a café on the ground floor.
  answers:
  - '{It''s shut on Mondays.|Nothing in these sources addresses closing days.}'
- question: Which day is the museum closed? When does the café close?
  passages:
  - The Dunmore museum shows Roman coins and textiles. It is closed on Mondays, and has a café on the ground floor.
  answers:
  - It's shut on Mondays. The context doesn't cover the café's hours, so I can't answer that.
- question: Is there a minimum deposit?
  passages:
  - Tarn Bank's saver account pays 3.1% a year. A withdrawal fee of £5 applies.
  answers:
  - The passages give no information on a minimum deposit.
  - I'm afraid the documentation is silent on a minimum deposit.
- question: Is there a fee for withdrawals?
  passages:
  - Tarn Bank's saver account pays 3.1% a year. A withdrawal fee of £5 applies.
  answers:
  - '{Yes, each withdrawal costs £5.|The passages give no information on any withdrawal fee.}'
- question: Is there a fee for withdrawals? Is there a minimum deposit?
  passages:
  - Tarn Bank's saver account pays 3.1% a year. A withdrawal fee of £5 applies.
  answers:
  - Yes, each withdrawal costs £5. Sorry, I can't tell you about a minimum deposit from what I was given.
- question: When did Ida Marsh die?
  passages:
  - The novelist Ida Marsh was born in Hull in 1921 and published nine books.
  answers:
  - The passages give no information on her death.
  - I'm sorry, but the passages do not mention her death.
- question: Where was she born?
  passages:
  - The novelist Ida Marsh was born in Hull in 1921 and published nine books.
  answers:
  - '{She was born in Hull.|The passages give no information on her birthplace.}'
- question: Where was she born? When did Ida Marsh die?
  passages:
  - The novelist Ida Marsh was born in Hull in 1921 and published nine books.
  answers:
  - She was born in Hull. Unfortunately, I don't have details on her death.
- question: What is the default password?
  passages:
  - To reset the router, hold the rear button for ten seconds until the light blinks.
  answers:
  - The passages give no information on the default password.
  - The documents don't say anything about the default password.
- question: How do I reset it?
  passages:
  - To reset the router, hold the rear button for ten seconds until the light blinks.
  answers:
  - '{Hold the button on the back for ten seconds.|The passages give no information on how to reset it.}'
- question: How do I reset it? What is the default password?
  passages:
  - To reset the router, hold the rear button for ten seconds until the light blinks.
  answers:
  - Hold the button on the back for ten seconds. I'm sorry, but the passages do not mention the default password.
- question: Where can I park?
  passages:
  - The Fenwick half marathon is on 12 May. Entry is £32 and includes a medal.
  answers:
  - Nothing in these sources addresses parking.
  - Sorry, I can't tell you about parking from what I was given.
- question: What is the entry fee?
  passages:
  - The Fenwick half marathon is on 12 May. Entry is £32 and includes a medal.
  answers:
  - '{Entry costs £32.|Nothing in these sources addresses the entry fee.}'
- question: What is the entry fee? Where can I park?
  passages:
  - The Fenwick half marathon is on 12 May. Entry is £32 and includes a medal.
  answers:
  - Entry costs £32. I'm sorry, but the passages do not mention parking.
- question: How do I dispose of paint?
  passages:
  - Glass is collected every second Tuesday. Put the green box out by 7 am.
  answers:
  - The context doesn't cover paint disposal, so I can't answer that.
  - 'Unable to answer: the passages do not discuss paint disposal.'
- question: When is glass collected?
  passages:
  - Glass is collected every second Tuesday. Put the green box out by 7 am.
  answers:
  - '{Glass goes every other Tuesday.|The context doesn''t cover glass collection, so I can''t answer that.}'
- question: When is glass collected? How do I dispose of paint?
  passages:
  - Glass is collected every second Tuesday. Put the green box out by 7 am.
  answers:
  - Glass goes every other Tuesday. There is no mention of paint disposal in the text.
- question: What was its profit?
  passages:
  - Halden Foods reported revenue of $310 million for 2023, up 4%. It employs 1,900 people.
  answers:
  - The documents don't say anything about its profit.
  - I'm afraid the documentation is silent on its profit.
- question: How many people work there?
  passages:
  - Halden Foods reported revenue of $310 million for 2023, up 4%. It employs 1,900 people.
  answers:
  - '{It has 1,900 employees.|The documents don''t say anything about its workforce.}'
- question: How many people work there? What was its profit?
  passages:
  - Halden Foods reported revenue of $310 million for 2023, up 4%. It employs 1,900 people.
  answers:
  - It has 1,900 employees. There is no mention of its profit in the text.
- question: How much does it weigh?
  passages:
  - The Pico tent sleeps two and packs to 45 cm. It comes with a two-year warranty.
  answers:
  - There is no mention of the tent's weight in the text.
  - The passages give no information on the tent's weight.
- question: Does it have a warranty?
  passages:
  - The Pico tent sleeps two and packs to 45 cm. It comes with a two-year warranty.
  answers:
  - '{Yes, it''s covered for two years.|There is no mention of a warranty in the text.}'
- question: Does it have a warranty? How much does it weigh?
  passages:
  - The Pico tent sleeps two and packs to 45 cm. It comes with a two-year warranty.
  answers:
  - Yes, it's covered for two years. I couldn't find any information about the tent's weight in the provided material.
- question: Do keys expire?
  passages:
  - The API allows 100 requests a minute. Keys are created on the Settings page.
  answers:
  - Sorry, I can't tell you about whether keys expire from what I was given.
  - I'm afraid the documentation is silent on whether keys expire.
- question: Is there a rate limit?
  passages:
  - The API allows 100 requests a minute. Keys are created on the Settings page.
  answers:
  - '{Yes, 100 requests per minute.|Sorry, I can''t tell you about a rate limit from what I was given.}'
- question: Is there a rate limit? Do keys expire?
  passages:
  - The API allows 100 requests a minute. Keys are created on the Settings page.
  answers:
  - Yes, 100 requests per minute. The documents don't say anything about whether keys expire.
- question: Is there a uniform?
  passages:
  - Ashby Primary starts at 8:45. Hot lunches cost £2.60 and must be ordered a week ahead.
  answers:
  - The context doesn't cover a uniform, so I can't answer that.
  - Sorry, I can't tell you about a uniform from what I was given.
- question: What do lunches cost?
  passages:
  - Ashby Primary starts at 8:45. Hot lunches cost £2.60 and must be ordered a week ahead.
  answers:
  - '{A hot lunch is £2.60.|The context doesn''t cover lunch prices, so I can''t answer that.}'
- question: What do lunches cost? Is there a uniform?
  passages:
  - Ashby Primary starts at 8:45. Hot lunches cost £2.60 and must be ordered a week ahead.
  answers:
  - A hot lunch is £2.60. The passages give no information on a uniform.
- question: Are ferns safe for cats?
  passages:
  - Ferns like shade and damp soil. Water them twice a week in summer.
  answers:
  - The documents don't say anything about whether they are safe for cats.
  - The passages give no information on whether they are safe for cats.
- question: How often should I water them?
  passages:
  - Ferns like shade and damp soil. Water them twice a week in summer.
  answers:
  - '{Twice a week in summer.|The documents don''t say anything about watering.}'
- question: How often should I water them? Are ferns safe for cats?
  passages:
  - Ferns like shade and damp soil. Water them twice a week in summer.
  answers:
  - Twice a week in summer. Unfortunately, I don't have details on whether they are safe for cats.
- question: Do you take insurance?
  passages:
  - Cancelling within 24 hours of the appointment costs $30. The clinic is on Mill Road.
  answers:
  - Unfortunately, I don't have details on insurance.
  - The passages give no information on insurance.
- question: Is there a cancellation charge?
  passages:
  - Cancelling within 24 hours of the appointment costs $30. The clinic is on Mill Road.
  answers:
  - '{Yes, $30 if you cancel within 24 hours.|Unfortunately, I don''t have details on a cancellation charge.}'
- question: Is there a cancellation charge? Do you take insurance?
  passages:
  - Cancelling within 24 hours of the appointment costs $30. The clinic is on Mill Road.
  answers:
  - Yes, $30 if you cancel within 24 hours. The documents don't say anything about insurance.
- question: How much is a ticket?
  passages:
  - The Orla ferry takes 50 minutes and carries up to 30 cars. Dogs are welcome on deck.
  answers:
  - The context doesn't cover ticket prices, so I can't answer that.
  - There is no mention of ticket prices in the text.
- question: Can I bring my dog?
  passages:
  - The Orla ferry takes 50 minutes and carries up to 30 cars. Dogs are welcome on deck.
  answers:
  - '{Yes, dogs can come on deck.|The context doesn''t cover dogs, so I can''t answer that.}'
- question: Can I bring my dog? How much is a ticket?
  passages:
  - The Orla ferry takes 50 minutes and carries up to 30 cars. Dogs are welcome on deck.
  answers:
  - Yes, dogs can come on deck. The passages give no information on ticket prices.
- question: Who teaches the workshop?
  passages:
  - The workshop runs from 10 to 4 on Saturday. Tools are provided.
  answers:
  - I'm afraid the documentation is silent on the teacher.
  - Unfortunately, I don't have details on the teacher.
- question: Do I need my own tools?
  passages:
  - The workshop runs from 10 to 4 on Saturday. Tools are provided.
  answers:
  - '{No, tools are supplied.|I''m afraid the documentation is silent on whether tools are provided.}'
- question: Do I need my own tools? Who teaches the workshop?
  passages:
  - The workshop runs from 10 to 4 on Saturday. Tools are provided.
  answers:
  - No, tools are supplied. The passages give no information on the teacher.
- question: How deep is Lake Ansa?
  passages:
  - Lake Ansa is 14 km long and freezes over in most Januaries.
  answers:
  - Sorry, I can't tell you about its depth from what I was given.
  - Nothing in these sources addresses its depth.
- question: How long is the lake?
  passages:
  - Lake Ansa is 14 km long and freezes over in most Januaries.
  answers:
  - '{It is 14 km long.|Sorry, I can''t tell you about its length from what I was given.}'
- question: How long is the lake? How deep is Lake Ansa?
  passages:
  - Lake Ansa is 14 km long and freezes over in most Januaries.
  answers:
  - It is 14 km long. The documents don't say anything about its depth.
- question: Can I replace a lost gift card?
  passages:
  - Gift cards are valid for 18 months and can be used online or in any branch.
  answers:
  - The context doesn't cover lost cards, so I can't answer that.
  - There is no mention of lost cards in the text.
- question: Do gift cards expire?
  passages:
  - Gift cards are valid for 18 months and can be used online or in any branch.
  answers:
  - '{Yes, after 18 months.|The context doesn''t cover an expiry date, so I can''t answer that.}'
- question: Do gift cards expire? Can I replace a lost gift card?
  passages:
  - Gift cards are valid for 18 months and can be used online or in any branch.
  answers:
  - Yes, after 18 months. I'm afraid the documentation is silent on lost cards.
- question: Are pets allowed?
  passages:
  - The flat has two bedrooms and gas heating. The rent is €1,150 a month.
  answers:
  - Unfortunately, I don't have details on pets.
  - There is no mention of pets in the text.
- question: What is the rent?
  passages:
  - The flat has two bedrooms and gas heating. The rent is €1,150 a month.
  answers:
  - '{It''s €1,150 per month.|Unfortunately, I don''t have details on the rent.}'
- question: What is the rent? Are pets allowed?
  passages:
  - The flat has two bedrooms and gas heating. The rent is €1,150 a month.
  answers:
  - It's €1,150 per month. I couldn't find any information about pets in the provided material.
- question: When will version 5 come out?
  passages:
  - Version 4.2 adds dark mode and drops support for Windows 8.
  answers:
  - I couldn't find any information about version 5 in the provided material.
  - Unfortunately, I don't have details on version 5.
- question: Does 4.2 run on Windows 8?
  passages:
  - Version 4.2 adds dark mode and drops support for Windows 8.
  answers:
  - '{No, it is no longer supported.|I couldn''t find any information about Windows 8 in the provided material.}'
- question: Does 4.2 run on Windows 8? When will version 5 come out?
  passages:
  - Version 4.2 adds dark mode and drops support for Windows 8.
  answers:
  - No, it is no longer supported. I'm sorry, but the passages do not mention version 5.
