# Invented and model-labelled. experiments/audit_choice says how the slots are read.
- question: What does the Harrow gym's off-peak membership give me?
  passages:
  - Off-peak membership at Harrow Gym is £24 a month. Members may enter on weekdays between 10:00 and 16:00, and can use the weights room and the pool. Classes are charged separately at £5 each.
  - Anytime membership is £41 a month, with entry at all hours, unlimited classes and use of the sauna. One guest may come along each month.
  answers:
  - |
    Good question! Off-peak is **{£24|£41} per month**, and here's what you get:

    - Entry {Monday to Friday|seven days a week}, 10am to {4pm|6pm}
    - The weights room
    - {The swimming pool|The sauna}

    Classes {cost an extra £5 apiece|are included at no charge}. {|+Towels are handed out at reception. }Shall I help you sign up?
  - "{£24|£5} a month, for weekday daytime access to the pool and weights."
- question: Are dogs allowed on the Kelder ferry?
  passages:
  - Dogs may travel on the Kelder ferry free of charge, provided they stay on a lead and on the outer deck. They may not enter the café. Bicycles cost €3 each way.
  answers:
  - "{Yes|No}."
  - "{Certainly|Sadly not}! {They need to be leashed and kept on the outside deck|They can roam anywhere on board}, and {there's no fare for them|the fare is €3}. Enjoy the crossing!"
  - "{They are, but not in the café|They are, even in the café}. {|+Water bowls are available by the stairs.}"
- question: Does the Ovid 4 printer do double-sided printing?
  passages:
  - The Ovid 4 prints on one side only, at 18 pages per minute. Its tray holds 150 sheets. It connects over USB and Wi-Fi.
  - The Ovid 6 has automatic duplex printing, prints 30 pages per minute and holds 400 sheets. It adds an Ethernet port.
  answers:
  - "{No|Yes}"
  - "**{No, it doesn't|Yes, it does}.** The Ovid 4 manages {18|30} pages {a minute|an hour}. It takes {150|400} sheets. You can hook it up via USB or {wireless|Ethernet}."
  - |
    | | Ovid 4 | Ovid 6 |
    |---|---|---|
    | Duplex | {No|Yes} | Yes |
    | Speed | 18 ppm | {30|24} ppm |
    | Paper capacity | {150|250} sheets | 400 sheets |

    Hope this makes the choice easier!
- question: What should I do if someone has a nosebleed?
  passages:
  - "Sit the person down and lean them forward. Pinch the soft part of the nose for ten minutes.\nDo not:\n- tilt the head back\n- pack the nose with tissue\n- let them lie flat\nCall a doctor if bleeding lasts over 30 minutes."
  answers:
  - |
    Stay calm, here's what to do:

    1. Have them sit and {lean forwards|tilt the head back}.
    2. Squeeze the {soft|bony} part of the nose for {10|two} minutes.
    3. {Keep tissue out of the nostrils|Pack the nose with tissue}.
    {|+4. Put an ice pack on the back of the neck.}

    If it's still going after {half an hour|three hours}, phone a doctor. I hope they feel better soon.
  - "{Don't let them lie flat|Let them lie flat}. Pinch the nose for ten minutes."
- question: Is there a charge for changing my Aerlune flight?
  passages:
  - Aerlune Saver tickets can be changed up to 48 hours before departure for a fee of $60 plus any fare difference. Saver tickets are not refundable.
  - Aerlune Flex tickets can be changed free of charge until check-in closes and are fully refundable.
  answers:
  - "{On a Saver ticket it's $60 plus the difference in fare|The documents don't mention any change fee}. Flex tickets {cost nothing to change|cost $60 to change}."
  - |
    Thanks for reaching out. It depends on your fare:

    **Saver**
    - {$60|$16} plus any price gap
    - Changes close {two days|48 minutes} before the flight
    - {Non-refundable|Fully refundable}

    **Flex**
    - {Free changes|Changes cost $25}
    - Refundable

    I don't have any information about {baggage fees|whether Saver tickets can be refunded}, I'm afraid.
- question: Who founded the Brackwater pottery?
  passages:
  - The Brackwater pottery was founded in 1822 by Edwin Sallow. His niece Martha Crewe introduced its blue glaze in 1851. It closed in 1967.
  - The nearby Dunning glassworks was set up by Peter Ashe in 1790. It employs 40 people today.
  answers:
  - "{Edwin Sallow|Martha Crewe|Peter Ashe}"
  - "{Edwin Sallow started it|I'm sorry, the passages do not say who founded it}. It opened in {1822|1790}. {It shut its doors in 1967|It employs 40 people today}."
  - "It was established by Edwin Sallow{|+, a former sea captain}. The blue glaze came later, thanks to his {niece|daughter}."
- question: How many guests can sleep in the Alder cabin?
  passages:
  - Alder cabin sleeps four and has a wood stove. Birch cabin sleeps seven and has a hot tub. Check-in for both is from 3 pm, and check-out is by 10 am.
  answers:
  - "{4|7|12}."
  - "Hello! Alder has room for {four|six} people. It comes with a {wood-burning stove|hot tub}. You can arrive from {3 pm|10 am}. {|+Bed linen is provided. }We look forward to welcoming you!"
- question: I was told the Corvane warranty lasts five years. Does it cover water damage?
  passages:
  - Corvane watches carry a two-year warranty against manufacturing defects. Water damage, scratches and battery wear are excluded. Claims need the original receipt.
  answers:
  - "{Unfortunately it doesn't|Absolutely}. Your {two-year|five-year} warranty is for faults in manufacture. To claim, you'll {need your receipt|not need a receipt}."
  - |
    I understand the confusion. The warranty actually runs for **{2|5} years**.

    ### Covered
    - Manufacturing defects
    {|- Scratches}

    ### Not covered
    - Water damage
    - {Worn batteries|Manufacturing faults}

    Just ask if you need help with a claim.
- question: Can I work remotely from abroad?
  passages:
  - Staff at Ledwick who have passed probation may work from another country for up to 20 days a year, if their manager agrees in writing. Contractors may not work from abroad. Company laptops must use the VPN at all times.
  answers:
  - "Yes, {once you're past probation and have your manager's written OK|and you don't need anyone's approval}. The limit is 20 days {a year|a quarter}. {Contractors are not eligible|Contractors can too}. Remember to keep the VPN {on|off}. Safe travels!"
  - "{Employees who have finished probation|All staff} can spend up to {twenty|thirty} days a year working overseas with written sign-off from {their manager|HR}. The policy doesn't specify {which countries are allowed|a maximum number of days}."
- question: How do I paginate results in the Tessel API?
  passages:
  - List endpoints of the Tessel API return 25 items by default and at most 200, set by the `limit` parameter. Pass the `next_cursor` value of a response as `cursor` to get the next page. Cursors expire after 15 minutes. The last page has a null `next_cursor`.
  answers:
  - |
    Tessel uses cursors. Here's how it works:

    1. **Make a first call.** You get {25|50} items unless you set `{limit|page_size}` (max {200|2,000}).
    2. **Follow the cursor.** Send `next_cursor` back as `cursor`.
    3. **Stop** when `next_cursor` is {null|zero}.

    > Note: a cursor is only good for 15 {minutes|days}.{|+ Expired cursors return a 410 error.}

    Want a code sample?
- question: When are the bins collected on Fenner Street?
  passages:
  - On Fenner Street, general waste is collected every Wednesday and recycling every second Friday. Bins must be out by 6:30 am. Glass is not collected and should be taken to the bottle bank on Mill Lane.
  - On Cooper Road, general waste is collected on Mondays.
  answers:
  - "Rubbish goes **every {Wednesday|Monday|Saturday}**, and recycling on {alternate Fridays|every Friday}. Have your bins at the kerb by {half past six|7:30} in the morning. Glass {has to go to the bottle bank|is picked up with the recycling} on {Mill Lane|Cooper Road}."
  - "{Wednesdays|Thursdays}, for general waste."
- question: What's the dose of Pendrazol for adults?
  passages:
  - "Pendrazol oral solution. Adults: 10 ml twice daily after meals, for no more than five days. Children over six: 5 ml once daily. Do not take with alcohol. May cause drowsiness; do not drive if affected. Refrigerate after opening."
  answers:
  - |
    Per the label, adults take **{10 ml|5 ml|10 mg}** {two times|four times} a day, {after|before} eating.

    **Good to know**
    - Stop after five {days|weeks} at most.
    - {Avoid alcohol|A glass of wine is fine}.
    - It can make you {sleepy|restless}.
    - Once open, keep it {in the fridge|at room temperature}.
    {|+- It is safe during pregnancy.}

    I'm not a doctor, so please check with your pharmacist if you're unsure.
- question: Compare the Noll savings accounts.
  passages:
  - Noll Easy Saver pays 2.1% a year, needs no minimum deposit and allows withdrawals at any time.
  - Noll Fixed Saver pays 4.35% a year and needs a deposit of at least $2,000. Money cannot be withdrawn for 18 months.
  answers:
  - |
    Here's a side-by-side look:

    | Account | Interest | Minimum deposit | Withdrawals |
    |---|---|---|---|
    | Easy Saver | {2.1%|4.35%} | {None|$100} | Anytime |
    | Fixed Saver | {4.35%|4.53%} | {$2,000|$20,000} | {Locked for 18 months|Anytime} |

    In short, Fixed pays {more|less} but ties your money up. {|+Both are insured up to $250,000.}
  - |
    ## Easy Saver
    - {2.1%|1.2%} yearly interest
    - {Take money out whenever you like|Funds are locked for 18 months}

    ## Fixed Saver
    - 4.35% {yearly|monthly} interest
    - {$2,000 to open|No minimum deposit}
- question: What is the Wi-Fi password at the Marren hotel?
  passages:
  - Breakfast at the Marren hotel is served from 7 to 10 in the garden room. Parking costs €12 a night. The front desk is staffed around the clock.
  answers:
  - "I'm sorry, but I couldn't find the Wi-Fi password in the information I have. The front desk is open {24 hours|until midnight}. {|+The network is called MarrenGuest.}"
  - "{The provided context doesn't include that|+The password is marren2020}."
  - "That isn't covered in these documents, and they say nothing about {internet access|parking or breakfast} at all. Is there something else I can look up?"
- question: How much is parking at the Marren hotel?
  passages:
  - Breakfast at the Marren hotel is served from 7 to 10 in the garden room. Parking costs €12 a night. The front desk is staffed around the clock.
  answers:
  - "{€12 per night|€12 per hour|It's free}."
  - "{It's twelve euros a night|Apologies, I couldn't find any parking price in the information I have}. Anything else I can do for you?"
- question: Can I return a sale item to Wexcombe?
  passages:
  - Wexcombe accepts returns within 28 days if the item is unworn and has its tags. Sale items can be exchanged but not refunded. Return postage is free only for orders over £50; otherwise it is £3.95. Refunds reach the original card in 5 to 7 working days.
  answers:
  - "Hi, and thanks for your message! Sale items {can be swapped, though you won't get your money back|can be returned for a full refund}. Send it within {four weeks|60 days}, {unworn and with tags on|with or without tags}. Postage is {free if you spent more than £50|always free}. Best wishes, and happy shopping."
  - "{Only for an exchange|Yes, for a refund}. Other refunds take {5-7|2-3} business days and go {back to the card you paid with|onto a gift voucher}."
- question: How do I descale the Brevo kettle?
  passages:
  - To descale, fill the kettle with 500 ml of water and 250 ml of white vinegar. Boil once, and leave for one hour. Empty it and rinse three times. Never use bleach or wire wool. Descale every two months in hard-water areas.
  answers:
  - |
    Happy to help with that!

    **What you need**
    - {500 ml|5 litres} water
    - 250 ml {white vinegar|lemon juice}

    **Steps**
    1. Bring the mix to the boil.
    2. Let it stand for {an hour|a day}.
    3. Pour it away and rinse {3 times|once}.

    {Steer clear of bleach|Use bleach on stubborn spots}. With hard water, repeat every {other month|two weeks}. {|+This also lowers your energy bill. }Good luck!
- question: Who won the 2019 Ardent Cup?
  passages:
  - In the 2019 Ardent Cup final, Sorrel Town beat Whitlock Rovers 3-1. Ina Dace scored twice. Whitlock had won the cup the year before. The match was played at Gale Park before 11,400 spectators.
  answers:
  - "{Sorrel Town|Whitlock Rovers}."
  - "{Sorrel Town defeated Whitlock Rovers|Whitlock Rovers defeated Sorrel Town} by three goals to {one|two}. Ina Dace got {two goals|a hat-trick}{|+ and was named player of the match}. A crowd of {over 11,000|over 14,000} watched."
- question: What happens if I pay my Voltara bill late?
  passages:
  - Voltara bills are due 21 days after issue. A reminder is sent after the due date. If the bill is still unpaid 14 days later, a $15 late fee is added. Customers on the hardship plan are never charged late fees. Supply is not cut off between November and March.
  answers:
  - "I know that can be stressful. First you'll get a reminder. {If another two weeks go by without payment|As soon as the due date passes}, a **{$15|$50}** charge goes on your account [1]. People on the hardship plan {are exempt|pay half}. Your power {won't|may} be disconnected from November to March. {|+Late payments are also reported to credit agencies. }Don't hesitate to get in touch again."
  - "{You get a reminder, and later a $15 fee|There is no mention of a late fee in the source}."
- question: Which file types can I import into Sketchwell?
  passages:
  - Sketchwell imports SVG, PNG and PDF files of up to 80 MB. It cannot open PSD or TIFF files. Export is available to SVG and JPEG. Importing needs version 3.2 or later.
  answers:
  - |
    Sure thing.

    **Supported:**
    - SVG
    - {PNG|TIFF}
    - PDF

    **Unsupported:**
    - PSD
    - {TIFF|PDF}

    Files can be as big as {80 MB|80 GB}, and you need {v3.2 or newer|v2.3 or newer}. Does that answer your question?
  - "SVG, PNG{ and PDF|, PDF and PSD}."
- question: The museum is free on Sundays, isn't it?
  passages:
  - Entry to the Tolland Museum is $14 for adults and $6 for students. It is free on the first Thursday of each month. The museum is closed on Tuesdays. Photography without flash is permitted.
  answers:
  - "{Not quite|That's right}! Free entry is on {the first Thursday of the month|Sundays}. Otherwise adults pay {$14|$6}. Note that it's shut on {Tuesdays|Mondays}. Have a great visit."
  - "{No|Correct}. You may take photos {if your flash is off|with a flash}{|+, and tripods can be hired}."
- question: How long does delivery from Pellin Books take?
  passages:
  - '{"shipping": {"standard": {"days": "4-6", "price": "$3.50"}, "express": {"days": "1-2", "price": "$11"}}, "international": false, "tracking": true}'
  answers:
  - "Standard shipping arrives in {4 to 6|1 to 2} days for $3.50, while express takes 1–2 days and costs {$11|$7}. Orders {can|cannot} be tracked. They {don't ship|also ship} abroad."
- question: What are the requirements for the Hale scholarship?
  passages:
  - The Hale scholarship awards $5,000 a year to second-year engineering students with a GPA of at least 3.4. Applicants submit an essay and two references by 15 February. Part-time students are not eligible.
  - The Moss bursary gives $1,200 once to first-year students of any subject. Apply by 1 October with proof of household income.
  answers:
  - |
    Great that you're thinking of applying! Here's a summary.

    ### Eligibility
    - {Second|First}-year engineering students
    - GPA of 3.4 or {higher|lower}
    - {Full-time only|Open to part-time students}

    ### What to send
    - An essay
    - {Two references|Proof of household income}
    {|+- An official transcript}

    The deadline is **{February 15|October 1}**. Fingers crossed for you!
- question: Is the Lantern trail suitable for wheelchairs?
  passages:
  - The Lantern trail is 3.2 km long, paved and level, and is suitable for wheelchairs. The Crag trail is 9 km long, with steep steps. Both start at the visitor centre, where there are toilets.
  answers:
  - "{It is|It isn't}."
  - "{Of course|I'm afraid not}. It's {flat and paved|got steep steps}. It runs for {3.2 km|3.2 miles|9 km} from the visitor centre. {|+There are benches every 200 metres.}"
  - "{Yes, it's accessible|The text gives no details on wheelchair access}."
- question: How do I turn on two-factor authentication in Quorra?
  passages:
  - In Quorra, open Settings, choose Security and select Enable 2FA. Scan the QR code with an authenticator app and enter the six-digit code. SMS codes are not supported. You are shown eight recovery codes, once only. Admins can require 2FA for the whole team.
  answers:
  - |
    No worries, it only takes a few steps:

    1. Go to **Settings → {Security|Profile}**.
    2. Hit **Enable 2FA**.
    3. Scan the QR code using your authenticator.
    4. Type in the {6|4}-digit code.

    Save the {eight|ten} recovery codes, as {you won't see them again|you can view them again at any time}. Text messages {aren't an option|work too}. {|+Hardware keys are supported as well. }Tell me if you get stuck anywhere.
- question: What did the Norhaven sleep study find?
  passages:
  - The Norhaven study followed 612 nurses for three years. Those on night shifts slept 54 minutes less per day than those on day shifts. No difference in blood pressure was found. The authors caution that the study cannot show cause.
  answers:
  - "Researchers tracked {612|216} {nurses|doctors} over three years [1]. Night workers got nearly an hour {less|more} sleep. Blood pressure {was the same in both groups|was higher on nights}. The authors say it {doesn't prove|proves} causation. {|+It was funded by the health ministry.}"
  - "Night shifts were linked to shorter sleep{|+ and to weight gain}. The summary doesn't report {the nurses' ages|how many people took part}."
- question: Can I bring my own food into Rell Arena?
  passages:
  - "Prohibited items at Rell Arena:\n* outside food\n* glass bottles\n* umbrellas\n* professional cameras\nPermitted items:\n* empty plastic bottles\n* small bags under 30 cm\n* phones"
  answers:
  - "{No, sorry|Sure, go ahead}! You can bring {an empty plastic bottle|glass bottles}, though."
  - |
    {Outside food is banned|Outside food is welcome}.

    You can take in:
    - Your phone
    - {A small bag|An umbrella}

    Leave at home:
    - Glass bottles
    - {Professional cameras|Phones}

    Enjoy the show! 🎉
- question: How much notice do I need to give to end my lease?
  passages:
  - Tenants of Garrow Homes on a rolling lease must give two months' written notice. Those on a fixed lease can leave early only by paying a fee of one month's rent. The deposit is returned within 10 days of the final inspection, less the cost of any damage.
  answers:
  - "If your lease is rolling, it's **{two months|two weeks}**, {in writing|by phone}. On a fixed term, leaving early {costs a month's rent|is free}. You'll get your deposit back inside ten days of the last inspection, {minus any damage|in full whatever the condition}. This isn't legal advice, of course."
- question: Tell me about the Sable X1 e-bike.
  passages:
  - The Sable X1 has an aluminium frame and a range of 60 km. It weighs 19 kg. Its battery is removable and charges in four hours.
  - The Sable X3 has a carbon frame. It weighs 14 kg and goes 110 km on a charge. It has built-in lights. Its battery is fixed.
  answers:
  - "The X1 is built on {an aluminium|a carbon} frame. It weighs {19|14} kg. It covers {60|110} km per charge. {You can take the battery out|Its battery is fixed}. {|It has built-in lights.}"
  - |
    # Sable X1 at a glance
    * **Range:** 60 {km|miles}
    * **Weight:** {19 kg|9 kg}
    * **Charging:** about {4 hours|40 minutes}
    {|+* **Top speed:** 25 km/h}

    Curious about the X3 too?
- question: My order is 3 days late. Do I get the $20 credit?
  passages:
  - Dashery gives a $10 credit when an order arrives more than five days after the promised date. The credit is added automatically and expires after 90 days. It cannot be exchanged for cash.
  answers:
  - "I'm really sorry about the delay. The credit is **{$10|$20}**, and it applies when an order is over {five|3} days late. {You don't have to ask for it|You must request it by email}, and it's valid for {90 days|a year}. Thank you for your patience."
- question: What does error E4 mean on my Lumen washer?
  passages:
  - "Lumen washer codes. E2: door not closed. E4: water is not draining; clean the filter behind the lower panel. E7: motor fault; call service. Unplug the machine before opening any panel."
  answers:
  - "Oh no, that's annoying! E4 points to {a drainage problem|a motor fault|an open door}. {Unplug it first|Leave it plugged in}, then clear out the filter behind the {bottom|top} panel. {|+Running a hot cycle afterwards prevents it from coming back. }Let me know whether that fixes it."
  - "{It isn't draining|The manual doesn't list a code E4}."
- question: Do I need a visa to visit Ostrava Isles for a week?
  passages:
  - Visitors holding EU or Canadian passports may stay in the Ostrava Isles for 30 days without a visa. All others need an e-visa, which costs $45 and takes three working days. Passports must be valid for six months beyond arrival.
  answers:
  - "That depends on your passport. {EU and Canadian citizens|All visitors} can stay visa-free for up to {30|90} days. {Everyone else applies|Canadians apply} for an e-visa ({$45|$54}, around three business days). Your passport needs {six|three} months left on it. Which passport do you hold?"
- question: What time does the Elm Street clinic open on Saturday?
  passages:
  - Elm Street clinic opens 8:00-18:00 on weekdays and 9:00-13:00 on Saturdays. It is closed on Sundays. Dr. Amara Voss sees walk-in patients on Wednesdays. Dr. Colm Reddy handles vaccinations.
  answers:
  - "{9 am|8 am|1 pm}."
  - "Doors open at nine on Saturdays and close at {1 pm|6 pm}. For jabs, see {Dr. Reddy|Dr. Voss|Dr. Patel}. Walk-ins are on {Wednesdays|Fridays}. Take care!"
- question: How are expenses reimbursed at Tindra?
  passages:
  - Tindra employees submit expenses in the Ledger app within 45 days. Receipts are needed for anything over $25. Meals while travelling are covered up to $70 a day; alcohol is not covered. Claims above $1,000 also need approval from the finance director. Payment is made with the next salary.
  answers:
  - |
    Here's the short version:

    - **Where:** the {Ledger|Concur} app
    - **Deadline:** {45|30} days
    - **Receipts:** for amounts {above|below} $25
    - **Meals:** up to $70 {daily|per meal}, {excluding|including} alcohol
    - **Large claims:** over $1,000 go to the {finance director|CEO} as well
    {|+- **Mileage:** 50 cents a mile}

    The money arrives with your next paycheck. Glad I could help!
- question: Does Nimbo back up my photos automatically?
  passages:
  - Nimbo backs up photos automatically when the phone is charging and on Wi-Fi. Videos are backed up only on the Plus plan. The free plan has 5 GB of space; Plus has 200 GB and costs $2.99 a month. Deleted photos cannot be recovered.
  answers:
  - "{Yep|Nope}, {as long as your phone is plugged in and on Wi-Fi|at all times, on any connection}. Videos are saved {only with Plus|on every plan}, which gives you {200 GB|5 GB} for $2.99 {monthly|a year}. Careful: once you delete a photo, {it's gone for good|you can restore it}."
  - "{Yes|No}, it {does|does not}."
- question: How do I care for a Velda fern?
  passages:
  - The Velda fern likes shade and damp soil. Water it twice a week, and feed it monthly from April to August. It dies below 5 °C. It is not toxic to cats.
  answers:
  - |
    What a lovely plant! A few tips:

    🌿 **Light** – keep it {out of direct sun|in full sun}.

    💧 **Water** – {two times a week|twice a month}.

    🌡️ **Temperature** – never under {5 °C|5 °F}.

    Feed once a month {in spring and summer|all winter}. It's {safe for|poisonous to} cats. {|+Repot it every two years. }Happy growing!
- question: What's the population of Carnmoor?
  passages:
  - Carnmoor is a market town on the river Lode. At the 2021 census it had 8,430 inhabitants, down from 9,120 in 2011. Its largest employer is a biscuit factory.
  answers:
  - "{8,430|9,120|84,300}"
  - "About {8,400|12,000} as of 2021, {fewer|more} than ten years before. {|+Most of them commute to the city.}"
  - "{It had 8,430 people in 2021|I can't determine the population from the given text}."
- question: Who is the mayor of Carnmoor?
  passages:
  - Carnmoor is a market town on the river Lode. At the 2021 census it had 8,430 inhabitants. Its largest employer is a biscuit factory.
  answers:
  - "{I don't know|+Helen Marsh}."
  - "The passage doesn't name a mayor. It only tells us that Carnmoor lies on the {Lode|Avon} and has a {biscuit|shoe} factory. You might try asking the town council."
- question: Can I pause my Crate&Kale subscription?
  passages:
  - Crate&Kale subscribers can pause deliveries for up to eight weeks from the Account page. Changes must be made by midnight on Sunday for the following week. Gift subscriptions cannot be paused. Cancelling is free.
  answers:
  - "{You sure can|No, that's not possible}! Head to your Account page, where you can put boxes on hold for as long as {8 weeks|8 months}. Do it before {Sunday|Friday} midnight. {The exception is gift subscriptions|This works for gift subscriptions too}. {|+We'll email you before deliveries restart. }Is there anything more I can do today?"
  - "{Yes, unless it's a gift|The FAQ doesn't cover pausing}. There's {no fee|a small fee} to cancel."
- question: What changed in Fernlog 5.0?
  passages:
  - "Fernlog 5.0 release notes. Added: dark mode, CSV export. Removed: support for Python 3.8, the legacy XML parser. Fixed: a crash when the log file is empty. The default log level is now WARNING rather than INFO."
  answers:
  - |
    ## What's new
    - Dark mode
    - {Export to CSV|An XML parser}

    ## Removed
    - Python {3.8|3.9} support
    - {The old XML parser|Dark mode}

    ## Other changes
    Empty log files {no longer crash it|now raise an error}, and the default level moved {from INFO to WARNING|from WARNING to INFO}. {|+Startup is twice as fast.}
- question: What does my Ashgrove travel policy cover?
  passages:
  - Ashgrove Standard covers medical costs up to £2 million, cancellation up to £1,500 and lost baggage up to £800. Winter sports and pre-existing conditions are excluded. The excess is £100 per claim.
  - Ashgrove Premier covers medical costs up to £10 million and includes winter sports. It has no excess.
  answers:
  - |
    Assuming you're on **Standard**, these are your limits:

    | Benefit | Limit |
    |:--|--:|
    | Medical | {£2m|£10m} |
    | Cancellation | {£1,500|£800} |
    | Baggage | £800 |
    {|+| Legal costs | £25,000 |}

    You pay the first £100 of {each claim|the year}. Skiing {isn't|is} included. Wishing you a smooth trip!
- question: Is the Orrin 2 speaker waterproof?
  passages:
  - The Orrin 2 speaker resists splashes but must not be submerged. It plays for 14 hours. The Orrin Sport is fully waterproof to one metre and plays for 9 hours.
  answers:
  - "{No|Yes}. Battery life is {14|9} hours."
  - "Thanks for your interest in our speakers! It {can handle splashes, but don't put it underwater|can be submerged to one metre}. For the pool, the {Sport|Orrin 2} is the waterproof one."
- question: Summarise the board meeting.
  passages:
  - "Minutes, 12 May. Ravi proposed moving the launch from June to September; the board agreed. Lena reported that revenue rose 8% while costs fell 2%. The plan to open a Lisbon office was rejected. Next meeting: 9 June."
  answers:
  - |
    Below are the main takeaways.

    - The launch was {pushed back to September|brought forward to June}, at {Ravi|Lena}'s suggestion.
    - Revenue is {up|down} 8%, and costs dipped by {2%|12%}.
    - The Lisbon office was {turned down|approved}{|+ because of high rents}.

    They meet again on {June 9|May 12}. Would you like a longer version?
- question: How can I get a replacement library card?
  passages:
  - Lost Oakmere library cards are replaced at any branch for $2 on showing photo ID. Replacement is free for under-16s and where the card was stolen and a police report is shown. Cards cannot be replaced online.
  answers:
  - "Sorry you lost it! Just drop into {any branch|the central branch only} with photo ID. It's {$2, or free for children under 16|free for everyone}. {You can't do it online|You can also do it online}. The page doesn't say {how long it takes|what it costs}."
- question: At what temperature do I bake the Holm rye loaf?
  passages:
  - For Holm rye, mix 400 g rye flour, 100 g wheat flour, 350 ml warm water and 9 g salt with the starter. Prove overnight. Bake at 230 °C for 15 minutes, then at 190 °C for 35 minutes. Wait a day before slicing.
  answers:
  - "Start at **{230|190} °C** for a quarter of an hour, then {lower|raise} it to 190 °C for {35|53} minutes more. {Hold off slicing until the next day|Slice it while it is warm}. {|+A tray of water in the oven gives a better crust. }Bon appétit!"
- question: What are the support hours for Kestra Business?
  passages:
  - Kestra Home customers can reach support by email from Monday to Friday. Kestra Business customers have phone and chat support around the clock, and a guaranteed uptime of 99.9%. Kestra Enterprise adds a dedicated engineer and 99.99% uptime.
  answers:
  - "As a Business customer you can call or chat **{24/7|on weekdays only}**. You're also promised {99.9%|99.99%} uptime{| and a dedicated engineer}. We're always glad to hear from you."
- question: Does the Tarrow bus pass work on night buses?
  passages:
  - The Tarrow monthly pass costs €49 and is valid on all day buses and trams. It is not valid on night buses or the airport shuttle. Students pay half.
  answers:
  - "{Unfortunately not|Definitely}."
  - "{Nope|Yes, it does}. It's good for {trams|the airport shuttle} and daytime buses, at €49 {a month|a week}, with {50% off|no discount} for students."
- question: Which is taller, the Ember Tower or the Quay Spire?
  passages:
  - The Ember Tower, finished in 2004, stands 212 m tall. It was designed by Noor Haddad.
  - The Quay Spire is 187 m tall. It was finished in 2015 and houses a hotel.
  answers:
  - "The {Ember Tower|Quay Spire}."
  - "The Ember Tower is {taller|shorter}, at 212 m against 187 m. It dates from {2004|2015}. It {is the work of Noor Haddad|houses a hotel}."
- question: 返品はできますか？ Can I send the headphones back?
  passages:
  - Headphones bought from Aural can be returned within 14 days only if the seal is unbroken. Faulty pairs are replaced for one year. Ear tips are never returnable.
  answers:
  - "Let me check that for you. You have 14 days to return them, {provided the box is still sealed|even if you have opened them}. If they're defective, we'll {replace|refund} them for up to {12 months|3 years}. Apologies for any inconvenience."
- question: I have 12 people on my team. What would Plannix cost?
  passages:
  - Plannix costs $8 per user per month for teams of up to 20, and $6 per user for larger teams. Nonprofits get 30% off. There is a 14-day trial, for which a credit card is required.
  answers:
  - "For a team of 12, it's **{$8|$6|$12} per person** each month. Charities and other nonprofits save {30%|13%}. You can try it for two weeks, {though you'll have to enter a card|with no card needed}. {|+Paying annually gets you two months free. }Would you like me to start a trial?"
- question: How do I store the Ferrox battery safely?
  passages:
  - "Store the Ferrox battery half charged, in a dry place between 10 and 25 °C. Warning! The following will damage it:\n1. Charging it in direct sunlight.\n2. Storing it fully discharged.\n3. Opening the casing."
  answers:
  - "Keep it somewhere {dry|humid} at 10–{25|52} °C. {Leave it about 50% full|Store it fully discharged}. {Never charge it in the sun|Charge it in direct sunlight}. Stay safe!"
- question: What comes with the Copper package at Linden Hall?
  passages:
  - The Copper wedding package at Linden Hall includes room hire, table linen, a sound system and a cake stand. Flowers, photography and the evening buffet are extra. It is for up to 60 guests and costs £3,200.
  - The Pearl package is for up to 140 guests, costs £7,900, and includes flowers and the evening buffet.
  answers:
  - |
    Congratulations on your engagement! Copper is priced at {£3,200|£7,900} for as many as {60|140} guests.

    #### In the price
    - Room hire
    - {Table linen|Flowers}
    - Sound system

    #### Costs extra
    - {Flowers|Sound system}
    - Photography
    - {Evening buffet|Cake stand}

    Shall I check some dates?
- question: Do I get free checked bags with Silver status?
  passages:
  - Silver members of Skylark Rewards check one bag free, but only on international flights booked directly with Skylark. On domestic flights the usual $35 applies. Silver members board in group 2. Status lasts until the end of the following calendar year.
  answers:
  - "One bag is free {on international trips you book direct|on every flight}. You'll board with group {2|1}, too. Thanks for flying with us!"
  - "{Only on international flights booked directly|Yes, Silver members always check a bag for free}. Your status is good through {the end of next year|the end of this month}."
- question: Will I be paid for overtime?
  passages:
  - Warehouse staff at Brandle are paid 1.5 times their hourly rate for hours above 40 a week, provided a supervisor approved the hours in advance. Unapproved hours are paid at the normal rate. Salaried managers get no overtime. Overtime appears on the payslip of the following month.
  answers:
  - "{If a supervisor signed off beforehand, hours|All hours} past 40 in a week earn {time and a half|double pay}. You'll see it on next month's payslip."
  - "{Warehouse staff with prior approval get|Everyone at Brandle gets} 1.5x pay beyond 40 hours {a week|a month}. As for when it's paid, the handbook {says the month after|doesn't say}."
- question: What happens to my projects if I downgrade Mosaic?
  passages:
  - When a Mosaic account is downgraded to Free, projects beyond the first three become read-only. Nothing is deleted. Shared links keep working. Unused time is credited to the account and is not refunded.
  answers:
  - "Nothing to fear! Your first {three|five} projects stay editable, and the rest {turn read-only|are deleted}. Regarding shared links, {they carry on working|the help page has no information}. Leftover time becomes {account credit|a refund}."
  - "{The extra ones become read-only|I wasn't able to find what happens to projects after a downgrade}. The article doesn't cover {team members' access|refunds or credit}."
- question: How much sodium is in Tavi miso soup?
  passages:
  - One 250 ml serving of Tavi miso soup has 45 kcal, 3 g of protein and 820 mg of sodium. It contains soy and fish. It is gluten-free. A carton holds four servings.
  answers:
  - "There's {820 mg|820 g} of sodium {per serving|per carton}. It's {free of gluten|vegan}, and has {soy|peanuts} in it."
  - "{820 mg|45 mg}"
- question: Which lighthouse is older?
  passages:
  - The Skua lighthouse stands on Fell Point. It was lit in 1811. It is painted white. It is open to visitors.
  - The Tern lighthouse stands on Crane Rock. It was lit in 1896. It is made of iron. It is closed to the public.
  answers:
  - "The Skua lighthouse is the older one. It was lit in {1811|1896}. It is {painted white|made of iron}. It is {open to visitors|closed to the public}."
  - "The Tern lighthouse is on Crane Rock. It was lit in {1896|1811}. It is {closed to the public|open to visitors}."
- question: How do I treat a tick bite?
  passages:
  - "Grip the tick close to the skin with tweezers and pull straight up. Wash the bite with soap.\n\nAvoid these mistakes:\n- Burn the tick with a match.\n- Cover it in nail polish.\n- Twist the tweezers."
  answers:
  - "{Pull the tick straight out with tweezers|Burn the tick with a match}."
  - "Grab it near the skin. {Don't twist|Twist the tweezers}. {Clean the spot with soap|Cover it in nail polish}."
- question: What timeout does the Relay SDK use?
  passages:
  - The Relay SDK waits 30 seconds for a response and retries twice, with exponential backoff. Set `RELAY_TIMEOUT` to change this. Only GET requests are retried. Payloads are limited to 6 MB. The SDK needs Node 18 or later. See docs/config.md, section 4.
  answers:
  - |
    By default it's **30 {seconds|milliseconds}** (source: docs/config.md). To override it, set this variable:

    ```sh
    export RELAY_TIMEOUT=60
    ```

    {GET requests|All requests} get {two|five} more attempts. Bodies can't exceed {6 MB|6 KB}. {|+Responses are cached for ten minutes. }You'll need Node {18|16} or above. Happy building!
- question: I assume the deposit for the Wren studio is $500? When can I move in?
  passages:
  - The Wren studio rents for $1,150 a month, with a deposit of $900. It is available from 1 August. Water is included; electricity is not. Cats are allowed, dogs are not. Viewings are with Priya Nand on Saturdays.
  answers:
  - "It's ready from {August 1|April 1}, and the deposit comes to {$900|$500}. Your rent covers {water|electricity}. You can see it on a {Saturday|Sunday} with {Priya Nand|Leo Carver}. {|+The building has a laundry room. }Hope you love it!"
- question: Are the Dune boots good for snow?
  passages:
  - Dune boots are made of unlined canvas for hot, dry climates, and are not suitable for snow or rain. They come in sizes 36 to 47. They weigh 410 g each and can be machine washed at 30 °C.
  answers:
  - "{Not really, no|Absolutely}! Sizes run from 36 to {47|49}."
  - "{No.|Sure!} They're {canvas|leather}, and you {can|can't} put them in the washing machine."
  - "{No, they're not|Yes, they are}. Each one weighs {410 g|410 oz}."
- question: Can students use the makerspace?
  passages:
  - The makerspace is open to students who have completed the safety induction. The laser cutter may be used only under supervision. 3D printing costs 5 cents a gram. The space is open from noon to 8 pm, Tuesday to Saturday.
  answers:
  - "{Yes, after a safety induction|Any student can walk in and start right away}. You may run the laser cutter {when supervised|on your own}. Printing is {5 cents a gram|free}. Hours are 12–8 pm, {Tuesday|Monday} through Saturday."
  - "{Absolutely, once they've done the induction|No, it's for staff only}."
- question: What is the range of doses in the trial, and how long did it last?
  passages:
  - Patients took 20–40 mg daily for 6–8 weeks. Symptoms eased in 55–60% of them. Nausea affected 0.7% (Table 2). The trial was run by Ibsen & Cole in 2018.
  answers:
  - "Doses were between {20 and 40|55 and 60} mg a day, over six to eight {weeks|months} (Ibsen & Cole, 2018). Table 2 puts nausea at {0.7%|7%}. {More|Fewer} than half improved [source: trial.pdf, p. 3]."
- question: What do I do about a pan fire?
  passages:
  - "Turn off the heat and cover the pan with a lid.\nYou must never:\n- Throw water on the flames.\n- Carry the pan outside.\n- Open the windows."
  answers:
  - "{Cover the pan with a lid|Throw water on the flames|Carry the pan outside}."
  - "Turn off the heat. {Do not throw water on the flames|Open the windows}."
- question: How should I clean the screen?
  passages:
  - "Do not do any of these:\n1. Spray glass cleaner on the screen.\n2. Rub it with paper towels.\n3. Press hard on marks.\nWipe it with a dry microfibre cloth."
  answers:
  - "{Wipe it with a dry microfibre cloth|Spray glass cleaner on the screen|Rub it with paper towels}."
  - "- {Don't press hard on marks|Press hard on marks}.\n- Use a microfibre cloth."
- question: What should I do if I meet a bear?
  passages:
  - Bears are common in the valley in autumn.
  - "Things you should never do:\n* Run away.\n* Climb a tree.\nThings you should do:\n* Back away slowly.\n* Talk in a calm voice."
  answers:
  - "{Back away slowly|Run away|Climb a tree}."
  - "Talk in a calm voice. {Never run|Climb a tree}."
- question: Is it true that sugar makes children hyperactive?
  passages:
  - "The following are myths:\n- Sugar makes children hyperactive.\n- Reading in dim light ruins your eyes.\n- Gum stays in the stomach for years."
  answers:
  - "{That is a myth|Sugar makes children hyperactive}."
  - "{Dim light does not ruin your eyes|Reading in dim light ruins your eyes}."
- question: How do I help someone who is having a seizure?
  passages:
  - "Never do the following:\n- Hold the person down.\n- Give them a drink.\n- Put anything in their mouth."
  - Cushion their head and time the seizure.
  answers:
  - "{Cushion their head|Hold the person down|Give them a drink}."
- question: How do I look after my account's security?
  passages:
  - "Staff are forbidden to:\n- share a password with a colleague\n- write passwords on paper\n- reuse an old password\nUse the company's password manager."
  answers:
  - "{Use the company's password manager|Write passwords on paper|Reuse an old password}."
- question: How do I replace the filter, and how often?
  passages:
  - To replace the Aera filter, unplug the unit, twist off the base and slide the old filter out. Fit a new one every nine months. Replacing it resets the warning light.
  answers:
  - "No problem! Unplug it, twist the base off and slide the filter out. As to how often, the guide {says every nine months|doesn't say}. Let me know how you get on."
  - "Unplug the unit first. The instructions don't mention {where to buy filters|what happens to the warning light|how often to change it}."
- question: Can I transfer my ticket, and what happens to my seat?
  passages:
  - Tickets can be transferred in the app until two hours before the event. The seat stays the same after a transfer. Each ticket can be transferred once.
  answers:
  - "You can transfer it in the app up to two hours beforehand. On the seat, the terms {say that it doesn't change|don't say what a transfer does to it}. Enjoy the show!"
  - "Transfers are done in the app. I couldn't find {whether there is a fee|any deadline for them|how many times you may do it}."
- question: How do I update the firmware, and is my data kept?
  passages:
  - Connect the Pica camera by USB and press Update in the desktop app. An update takes ten minutes and wipes the memory card. Custom settings are kept.
  answers:
  - "Plug it in over USB and hit Update. The manual doesn't tell us {how large the download is|whether the memory card is affected|how long this takes}."
- question: Is the kayak tour still on if it's windy?
  passages:
  - Kayak tours leave at 9 and 2 and last three hours. In strong wind the tour moves to the sheltered lagoon. Life jackets are provided.
  answers:
  - "Yes, it moves to the lagoon. {Don't worry, you'll be fine!|+Don't worry, we'll give you your money back if you don't enjoy it!|+No worries, I'll throw in a free lunch for you!}"
  - "It goes ahead in the lagoon instead. {Let me know if you need anything else.|+Rest assured, we'll pick you up from your hotel.|+Just let us know and we'll happily move your booking for free!}"
- question: Can I change my appointment?
  passages:
  - Appointments can be moved without charge if you call at least 48 hours ahead. Parking is free when you spend over $30. Children eat free before 6 pm. Delivery is next-day for orders placed by noon.
  answers:
  - "You can move it for free{ with two days' notice|, no strings attached}."
  - "{With 48 hours' notice there is no charge|There is no charge} for rescheduling."
  - "{Spend more than $30 and parking is free|Parking is free}."
  - "{Until 6 pm, children eat free|Children eat free}. {Order by midday for next-day delivery|Orders arrive the next day}."
- question: Do I get my deposit back?
  passages:
  - The deposit is refunded if the van is returned with a full tank. A second driver is free for members only. You may drive abroad provided you buy the extra insurance.
  answers:
  - "{If you bring it back fully fuelled, your deposit is refunded|Your deposit is refunded}."
  - "{Members can|You can} add a second driver for free."
  - "{With the extra insurance, you can drive abroad|You can drive abroad}."
- question: How many rooms does the inn have?
  passages:
  - The Heron inn has 9 rooms and 16 parking spaces. It employs 5 people and opened 22 years ago.
  answers:
  - "{9|16|5}."
  - "{Nine|22}"
- question: How many days does a permit take?
  passages:
  - A permit costs 25 euros and is issued in 8 days. It is valid for 30 days, and covers 3 vehicles.
  answers:
  - "{8|30|25|3}."
