# Invented and model-labelled. experiments/audit_choice says how the slots are read.
- question: How do the Notewick plans compare?
  passages:
  - Notewick Starter costs $6 per user per month and comes with 20 GB of storage and email support. Version history is kept for 30 days.
  - Notewick Team costs $14 per user per month. It has 200 GB of storage, live chat support and one year of version history.
  answers:
  - |
    Here's a side-by-side look:

    | Feature | Starter | Team |
    |---|---|---|
    | Monthly price per seat | $6 | $14 |
    | Storage | {20 GB|200 GB} | 200 GB |
    | Support | Email | Live chat{|+ and phone} |
    | Version history | 30 days | {12 months|Unlimited} |

    Team is the pricier one, but you get ten times the space.
- question: I lost my debit card. What now?
  passages:
  - If your Marlbeck Bank card goes missing, freeze it in the app under Cards > Security. A frozen card can be unfrozen at any time. If you report it lost, it is cancelled permanently and a replacement is posted within five working days. Direct debits are not affected.
  answers:
  - |
    I'm sorry to hear that. Here's what to do:

    1. **Freeze it.** Open the app and go to Cards, then Security. You {can|can't} undo this later.
    2. **Report it lost{|+ by calling 0345 611 2090}.** That cancels the card for good.
    3. **Watch the post.** A new one will be sent out within five business days.

    Your direct debits {will carry on as normal|will be paused}.
- question: Can I carry unused holiday into next year?
  passages:
  - "Annual leave (Torvane Ltd handbook, section 4): Full-time staff receive 26 days a year. Up to five unused days may be carried over with the line manager's written approval. Carried days lapse if not taken by 31 March. Unused leave is not paid out, except when employment ends."
  answers:
  - "{|+Regular time off lowers the risk of burnout. }Yes, you can roll over {at most|at least} five days, as long as your manager agrees in writing. Use them by the end of {March|May} or you'll lose them. The company only pays for leftover days when you leave."
- question: How do I factory reset my Pellio router?
  passages:
  - To restore a Pellio R2 to factory settings, leave it switched on and hold the recessed button on the back for 15 seconds, until the light blinks amber. The restart takes about three minutes. All custom settings are erased. The default Wi-Fi password is printed on the underside.
  answers:
  - |
    ### Resetting the R2

    1. Keep the router powered on.
    2. Press and hold the sunken button at the rear{|+ with a paperclip} for 15 seconds.
    3. Let go once the light flashes {amber|green}.
    4. Give it roughly three minutes to reboot.

    **Heads-up:** this wipes anything you've customised. {|+Routers forward data packets between networks. }You'll find the original Wi-Fi password on the bottom of the unit.
- question: Can I send back earrings I bought from Lunnet?
  passages:
  - "Lunnet accepts returns within 28 days of delivery if the tags are attached. We cannot take back:\n- pierced earrings\n- swimwear\n- engraved items\nThese exclusions do not apply to faulty goods. Refunds go to the original payment method."
  answers:
  - "If they're for pierced ears, {only if they're faulty|only if they're unworn}. {|+This is for hygiene reasons. }The same rule covers swimwear{|+, underwear} and anything engraved. Is there something wrong with your pair?"
- question: What time can I check in at the Hotel Averne?
  passages:
  - "Hotel Averne, Lyon\ncheck_in: from 15:00\ncheck_out: by 11:00\nlate_check_out: until 14:00, €30, subject to availability\nluggage_storage: free\nbreakfast: 07:00 to 10:00 in the garden room, €18 per person"
  - "Averne Suites, Nantes\ncheck_in: from 16:00\ncheck_out: by 10:00\nluggage_storage: €5 per bag"
  answers:
  - "Rooms at Hotel Averne in Lyon{|+, France's third-largest city,} are ready from **{3 pm|4 pm}**. If you get there sooner, you can leave your bags {at no cost|for €5 each}. On your last day you'll need to be out by 11 am, though €30 buys you until 2 pm when there's availability."
- question: Does my home insurance cover a burst pipe?
  passages:
  - Oakhurn Home Standard covers sudden escape of water, including burst pipes, with an excess of £350. Damage from gradual leaks is excluded. Cover is suspended when the home has been unoccupied for more than 60 consecutive days. Claims must be reported within 14 days.
  answers:
  - |
    **Yes, it does.** {|+Pipes can burst in winter because water expands as it freezes. }A few things to know:

    - You pay the first £350.
    - Slow leaks {aren't covered|are covered too}.
    - There's no cover once the house has stood empty for over 60 days in a row.
    - You have {two weeks|two months} to report the claim.
- question: When is electricity cheapest on my tariff?
  passages:
  - "Brightmoor TimeSaver tariff\n| Band | Hours | Price per kWh |\n|---|---|---|\n| Night | 00:00-06:00 | 11p |\n| Day | 06:00-16:00 and 19:00-24:00 | 25p |\n| Peak | 16:00-19:00 | 38p |\nA smart meter is required. The standing charge is 52p per day."
  answers:
  - |
    Overnight, from midnight until 6 am. {|+A kilowatt-hour is the energy a 1,000-watt appliance uses in an hour.}

    | When | Rate |
    |:--|--:|
    | Midnight to 6 am | **11p/kWh** |
    | 4 pm to 7 pm | {38p|52p}/kWh |
    | All other times | 25p/kWh |

    There's also a {daily|weekly} standing charge of 52p.
- question: What are the rules for my work password?
  passages:
  - Passwords at Halden Group must have at least 14 characters and may not repeat any of your last eight. They expire every 180 days. Five failed sign-ins lock the account for 20 minutes. IT staff will never ask for your password. Longer passwords are harder to crack by brute force.
  answers:
  - |
    Your password needs to:
    * be {14 characters or longer|14 characters or shorter}
    * differ from your previous eight
    {|+* contain a number and a symbol}

    Length matters because it makes brute-force cracking more difficult. You'll have to pick a new one every 180 days. Get it wrong {five|three} times and you're locked out for 20 minutes.
- question: Can I book a table for ten at Osteria Brume?
  passages:
  - Osteria Brume takes online bookings for up to six guests. Larger parties must telephone and pay a deposit of €15 a head, which is deducted from the bill. Groups of nine or more order from the set menu. The restaurant is closed on Mondays.
  answers:
  - "You can, but a party that size has to book {by phone|online}. There's a €15 deposit {per person|per table}, and it comes off your final bill. With ten of you, you'll be ordering from the set menu. {|+Vegetarian options are available. }Just avoid Mondays, when they're shut."
- question: How much luggage can I take on Skerrow Air?
  passages:
  - "Skerrow Air Light fare: one cabin bag up to 7 kg. Checked bags are not included and cost €35 each. Classic fare: one cabin bag up to 10 kg and one checked bag up to 23 kg. On all fares, pushchairs travel free."
  answers:
  - |
    That depends on your ticket ✈️

    | Fare | Hand luggage | Hold luggage |
    |---|---|---|
    | Light | 1 × 7 kg | {€35 per bag|One bag included} |
    | Classic | 1 × {10|7} kg | 1 × 23 kg |

    Strollers {|+and child car seats }fly free whichever you choose.
- question: What happens when my Framelo trial ends?
  passages:
  - The Framelo trial lasts 21 days and needs no payment card. When it ends, your workspace becomes read-only. Projects are stored for a further 90 days and then deleted. You can upgrade at any point in that period to resume editing.
  answers:
  - "{|+We'll email you a reminder beforehand. }Once the {three|six} weeks are up, you can still view your work but can't change it. We hold on to your projects for another 90 days, {after which they're erased|and then archive them permanently}. Upgrade before then and you can get back to editing."
- question: Is the Tessik Buds Pro waterproof?
  passages:
  - Tessik Buds Pro are splash resistant but must not be submerged. They play for eight hours per charge and have active noise cancellation. They connect by Bluetooth.
  - Tessik Buds Swim are waterproof to two metres, play for five hours and store 4 GB of music. They have no noise cancellation.
  answers:
  - "No. The Pro copes with splashes, but {you shouldn't put it under water|it can also go under water}. It offers {active noise cancelling|4 GB of music storage} and eight hours of playback. {|+Bluetooth signals travel poorly through water. }For the pool, look at the Buds Swim, which is good to a depth of 2 m."
- question: How do I claim travel expenses?
  passages:
  - Submit claims in Spendle within 45 days of the trip. A receipt is required for any item over $25. Your manager approves the claim, then Finance pays it with the next payroll. Alcohol, traffic fines and minibar charges are never reimbursed. Taxis and meals are eligible.
  answers:
  - |
    ## Claiming expenses
    1. File in **Spendle** no later than 45 days after your trip.
    2. Attach receipts for anything above $25.
    3. {Your manager signs off and Finance pays|Finance signs off and your manager pays} in the next pay run.

    You can claim for taxis and {meals|minibar charges}. Drinks containing alcohol are on you{|+, as is laundry}.
- question: How long does an international transfer take with Corvo Bank?
  passages:
  - Corvo Bank euro transfers within Europe arrive in one business day and are free. Other international payments go by SWIFT, take three to five business days and cost €18. Orders placed after 14:30 are processed on the next business day.
  answers:
  - |
    - **Euros within Europe:** one working day, no fee
    - **Everything else abroad:** {3–5|1–2} working days via SWIFT, €18

    {|+SWIFT is headquartered in Belgium. }Miss the 2:30 pm cut-off and your order waits until the following working day. {|+You can follow its progress in the app.}
- question: My parcel says delivered but it isn't here.
  passages:
  - If Dashpost tracking shows "delivered" but you have no parcel, check the delivery photo and ask your neighbours. If it has not turned up after 48 hours, contact the sender. Only the sender can open a claim. Claims are decided within ten working days.
  answers:
  - "That's frustrating, sorry! {|+Most missing parcels turn up on their own. }Start by looking at the photo of the delivery and checking next door. Still nothing after {two days|two hours}? Get in touch with whoever sent it, since {they alone|either of you} can start a claim. A decision takes up to ten working days."
- question: What parental leave does Wrenfield offer?
  passages:
  - Wrenfield gives primary caregivers 20 weeks of leave at full pay and secondary caregivers six weeks at full pay. Employees qualify after 12 months of service. Adoptive parents have the same entitlement. Tell HR at least eight weeks before the leave begins.
  answers:
  - |
    | Role | Length | Pay |
    |---|---|---|
    | Primary caregiver | 20 weeks | 100% |
    | Secondary caregiver | {6|8} weeks | 100% |

    You're eligible once you've been with the company for a year, and adoption {counts equally|doesn't count}. Please give HR eight weeks' notice or more{|+ so that cover can be arranged}.
- question: Can I use my phone plan in Switzerland?
  passages:
  - Nimbo Mobile plans include roaming in EU countries, with a 15 GB monthly data cap. Switzerland is not a member of the EU and falls in Zone 2, where a day pass costs €6 and gives 1 GB. Incoming texts are free everywhere.
  answers:
  - "You can, but it {costs extra|is part of your included roaming}. Switzerland is outside the European Union{|+ and uses the Swiss franc}. Nimbo puts it in Zone 2, so you'd pay €6 a day for {1 GB|15 GB}. Receiving texts won't cost you anything."
- question: Do I have to return the rental car with a full tank?
  passages:
  - Vantor Car Hire supplies vehicles with a full tank. Return it full, or we charge €2.60 per missing litre plus a €20 service fee. Customers who bought the Prepaid Fuel option may return the car at any level; unused fuel is not refunded.
  answers:
  - "Yes, {unless you purchased|even if you purchased} Prepaid Fuel. Otherwise Vantor bills €2.60 for each litre short, with a €20 fee on top. {|+There's a filling station next to the drop-off point. }With the prepaid option, {you get nothing back|you're reimbursed} for what's left in the tank."
- question: What are the API rate limits for Quillbase?
  passages:
  - '{"product": "Quillbase API", "plans": [{"name": "Free", "requests_per_minute": 60, "webhooks": false}, {"name": "Growth", "requests_per_minute": 900, "webhooks": true}], "over_limit_status": 429}'
  - Limits are counted per workspace, not per key. When you are throttled, wait for the number of seconds given in the Retry-After header.
  answers:
  - |
    | Plan | Requests/min | Webhooks |
    |---|---|---|
    | Free | 60 | {No|Yes} |
    | Growth | 900 | Yes |

    The quota applies to {the whole workspace|each key separately}. Go over it and you'll get a `429`{|+, the HTTP code for "Too Many Requests"}. The `Retry-After` header tells you how long to pause.
- question: How do I cancel my Streamora subscription?
  passages:
  - To cancel Streamora, sign in on the website and choose Account, then Membership, then End plan. Cancelling is not possible in the TV app. You keep access until the end of the billing period. We do not refund partial months.
  answers:
  - |
    Sorry to see you go! Log in {on the website|in the TV app} and head to **Account → Membership → End plan**.

    {|+It only takes a minute. }You can keep watching until your current billing cycle runs out, but there's no money back for part of a month. {|+Your watchlist is saved for ten months.}
- question: Why is my water bill so high this quarter?
  passages:
  - Eskdown Water estimates your bill when the meter cannot be read. Estimated bills are marked with an E. Send us an actual reading and we will reissue the bill within seven days. To test for a leak, turn off all taps and read the meter twice, an hour apart. A change suggests a leak.
  answers:
  - |
    Two things are worth checking.

    **Is it an estimate?** Look for the letter {E|A} on the bill. If it's there, submit a real reading and you'll get a new bill within a week.

    **Could there be a leak?** {|+Running toilets are a common cause of wasted water. }With every tap {closed|open}, note the meter, wait sixty minutes and look again. If it has moved, water may be escaping.
- question: Can I work from another country for a while?
  passages:
  - Staff at Ombrel may work abroad for up to 20 working days per calendar year. Requests go to People Operations at least one month ahead. You must use a company laptop and the VPN. Employees on probation are not eligible. Ombrel does not pay travel or visa costs.
  answers:
  - "Yes, for a maximum of 20 working days each {year|quarter}, provided you're not on probation. {|+The cap exists for tax reasons. }Ask People Operations a month or more in advance. While away, you {have to|may optionally} use the VPN and a company laptop. Travel and visas are at your own expense."
- question: What does the warranty on my Korrin washing machine cover?
  passages:
  - Korrin washing machines have a two-year warranty on parts and labour. The motor is covered for ten years, parts only, if the machine is registered within 90 days of purchase. Limescale damage and commercial use are excluded.
  - Korrin tumble dryers have a three-year warranty on parts and labour.
  answers:
  - |
    **Covered**
    - Parts and labour for {two|three} years
    - The motor (parts only) for a decade, {if you register within 90 days of buying|with no need to register}

    **Not covered**
    - Harm caused by limescale{|+, which is mostly calcium carbonate}
    - Business use
- question: My train was 45 minutes late. Do I get anything back?
  passages:
  - Northvale Rail refunds 25% of a single fare for delays of 15 to 29 minutes, 50% for 30 to 59 minutes, and the whole fare for 60 minutes or more. Apply online within 28 days, attaching a picture of your ticket.
  answers:
  - "You do: a 45-minute delay earns you **{half|a quarter}** of the single fare. {|+Northvale takes punctuality very seriously. }Make your claim online within four weeks and include a photo of the ticket{|+ and your bank details}."
  - "{Yes, 50% of the single fare|No, refunds only start at an hour}."
- question: Which savings accounts does Fennimore offer?
  passages:
  - Fennimore Easy Saver pays 2.8% variable interest. Open it with £1 and withdraw whenever you like.
  - Fennimore Fixed Bond pays 4.1% for a term of two years. The minimum deposit is £2,000, and no withdrawals are allowed before maturity. Both accounts pay interest annually.
  answers:
  - |
    {|+Saving regularly is a good way to build an emergency fund. }Here are two options:

    | | Easy Saver | Fixed Bond |
    |---|---|---|
    | Rate | 2.8% (variable) | 4.1% |
    | To open | £1 | {£2,000|£200} |
    | Access | Any time | {None until the two years are up|Any time} |

    Interest is credited once a year on each. Would you like help choosing?
- question: I got a suspicious email at work. What should I do?
  passages:
  - "Report suspected phishing with the Shield button in your mail client. Never:\n- reply to the sender\n- open attachments\n- forward the message to colleagues\nIf you have already clicked a link, disconnect from the network and ring the security desk on extension 4400."
  answers:
  - |
    Good instinct to ask. {|+Phishing is a form of social engineering.}

    - Flag it using the **Shield** button.
    - Leave any attachments unopened.
    - {Don't pass it on to coworkers|Pass it on to coworkers}.

    Already followed a link? Go offline{|+, change your password} and call security at ext. 4400.
- question: Does my pet policy pay for dental work?
  passages:
  - Pawsure Complete pays for dental treatment after an accident or illness, up to $1,200 a year, provided the pet has had a dental check in the previous 12 months. Routine cleaning is not included.
  - Pawsure Basic pays for dental treatment only after an accident, up to $400 a year.
  answers:
  - "It depends which one you hold. Basic pays as much as $400 annually, and {just for accidents|for both accidents and illness}. Complete extends to illness and raises the ceiling to $1,200, so long as your pet's teeth were examined within the past year. {|+Gum disease is common in older dogs. }Under Complete, routine cleanings {are something you'd pay for yourself|are paid for as well}."
- question: How do I earn and spend Tully points?
  passages:
  - Tully Market members earn two points for every $1 spent. 500 points can be exchanged for a $5 voucher. No points are earned on tobacco, lottery tickets or gift cards. Points expire after 18 months without a purchase. Membership is free.
  answers:
  - |
    It's simple! 🛒

    - **Earn:** 2 points per dollar{|+, doubled on your birthday}
    - **Spend:** swap 500 points for a five-dollar voucher
    - **Exceptions:** tobacco, lottery{|+, prescriptions} and gift cards earn nothing

    Go {a year and a half|six months} without buying anything and your balance lapses.
- question: Can I move my dentist appointment?
  passages:
  - Appointments at Larch Street Dental can be moved free of charge with at least 24 hours' notice, through the patient portal or by phone. Later changes and no-shows cost £40. Reception is open Monday to Thursday 08:00-18:00 and Friday 08:00-13:00.
  answers:
  - "Of course. Use the patient portal or give reception a ring; they're there until 6 pm Monday to Thursday and until {1 pm|3 pm} on Fridays. {|+Morning slots tend to fill up fastest. }There's no fee if you let them know a full day ahead. Any later and it's {£40|£24}."
- question: What does error E14 on my robot vacuum mean?
  passages:
  - "Dustrel S5 error codes\n| Code | Cause | Fix |\n|---|---|---|\n| E11 | Wheel stuck | Move the robot to a flat floor |\n| E14 | Main brush tangled | Switch off, remove the brush, cut away hair |\n| E17 | Bin missing | Reinsert the bin |"
  answers:
  - |
    E14 means {something is wound around the main brush|a wheel is stuck}. {|+It's a common problem in homes with pets.}

    To clear it:
    1. Power the robot down.
    2. Take out the brush.
    3. Snip off the hair.
    {|+4. Wipe the sensors with a dry cloth.}
- question: When will I get a new work laptop?
  passages:
  - Laptops at Cindral are replaced every four years, or every three years for engineers. IT contacts you one month before the date. Engineers receive a 16-inch model with 32 GB of memory; other staff receive a 14-inch model with 16 GB. The old device must be returned within ten days.
  answers:
  - |
    It comes down to your role:

    | Role | Refresh cycle | Screen | RAM |
    |---|---|---|---|
    | Engineers | {3|4} years | 16" | 32 GB |
    | Everyone else | 4 years | 14" | 16 GB |

    {IT will reach out to you|You need to reach out to IT} a month beforehand. You then have ten days to hand the old one back{|+, after which it is donated to a school}.
- question: Is there a fee for using my credit card abroad?
  passages:
  - The Alder Voyager card has no foreign transaction fee. Cash withdrawals cost 3%, with a minimum of $5, and accrue interest immediately. The annual fee is $95.
  - The Alder Everyday card charges 2.7% on foreign purchases and has no annual fee.
  answers:
  - "{With Everyday, overseas purchases carry a 2.7% charge|The documents don't say what Everyday charges overseas}. Voyager has no such fee{|+ and comes with lounge access}. It does cost {$95 a year|$95 a month}, though, and taking out cash is 3% (at least $5), with interest running from day one."
- question: Will you assemble the wardrobe when you deliver it?
  passages:
  - Holmby standard delivery (£29) is to the front door only. Premium delivery (£79) includes carrying items to a room of your choice, assembly and removal of packaging. We do not fix furniture to walls or take away old furniture. Deliveries run Tuesday to Saturday.
  answers:
  - |
    We will if you choose **Premium** at £79. {|+Our fitters are fully trained. }The team will:

    - bring it to whichever room you like
    - put it together
    - {clear away the packaging|haul away your old wardrobe}

    The £29 service stops at your doorstep. We deliver from {Tuesday|Monday} through Saturday.
- question: Do I need a doctor's note when I'm off sick?
  passages:
  - If you are ill, phone your supervisor before 09:30 on the first day. Text messages are not accepted. For absences of up to three days, complete a self-certification form on your return. Longer absences need a doctor's note. Bexmoor pays full salary for 15 sick days a year.
  answers:
  - "Only if you're out for more than {three|fifteen} days. For anything shorter, you fill in a self-certification form once you're back. Either way, {call|text} your supervisor by half past nine on day one. {|+Staying home helps stop infections from spreading. }Feel better soon!"
- question: What broadband speeds can I get from Fibrenna?
  passages:
  - "Fibrenna packages (18-month contract, router included)\nCore: 150 Mbps down, 30 Mbps up, £27 a month\nMax: 900 Mbps down, 110 Mbps up, £44 a month\nInstallation is free on Max and £35 on Core. Fibre-optic cables carry data as pulses of light."
  answers:
  - |
    ### Fibrenna packages

    | Package | Download | Upload | Per month | Setup |
    |---|---|---|---|---|
    | Core | 150 Mbps | 30 Mbps | £27 | {£35|Free} |
    | Max | 900 Mbps | {110|150} Mbps | £44 | Free |

    Fibre uses light pulses to transmit data. Both packages run for 18 months and come with a router{|+ and antivirus software}.
- question: Can I give my concert ticket to a friend?
  passages:
  - Tickets bought through Stagely can be transferred once, free of charge, up to two hours before the show. The recipient needs a Stagely account. After the transfer your barcode stops working. VIP packages cannot be transferred. Screenshots are not accepted at the door.
  answers:
  - "Sure, {as long as it isn't|even if it's} a VIP package. Transfers cost nothing and close two hours {before the show|after the show starts}. Your friend will need their own Stagely account, and your barcode is deactivated afterwards{|+ to prevent fraud}. Don't just send a screenshot, as it won't get them in."
- question: How do I set up single sign-on in Taskerly?
  passages:
  - Single sign-on is available on Taskerly Enterprise only and uses SAML. A workspace owner must first verify the company domain, then upload the identity provider's metadata file under Settings > Authentication. Test the connection before enforcing it. Guests continue to sign in with a password.
  answers:
  - |
    You'll need the **Enterprise** plan and {owner|guest} rights. Taskerly relies on SAML{|+, an XML-based open standard}.

    1. Verify your organisation's domain.
    2. Under *Settings > Authentication*, add your provider's metadata file.
    3. Run a test, then make it mandatory.

    Guests will still log in by password. {|+Setup usually takes about 15 minutes.}
- question: Who repairs a cracked windscreen under my car insurance?
  passages:
  - Under Drayle Comprehensive, windscreen chips are repaired free and a replacement carries a £90 excess. Work must be booked with our partner ClearPane; if you use another garage, we pay no more than £150. Glass claims do not affect your no-claims discount. Sunroofs are excluded.
  answers:
  - "Drayle's partner, **{ClearPane|GlassLine}**, handles it. {|+Windscreens are made of laminated glass. }Fixing a chip costs you nothing, while a whole new screen means paying a £90 excess. Go elsewhere and the payout is capped at £150. Your no-claims discount {stays intact|will be reduced}."
- question: How do I reserve a meeting room?
  passages:
  - "Rooms are booked in the Deskly app, up to 30 days ahead. A booking is released if nobody checks in within ten minutes.\nBirch: floor 2, seats 4, whiteboard\nCedar: floor 3, seats 12, video conferencing\nRowan: floor 5, seats 30, projector, needs approval from Facilities"
  answers:
  - |
    Use Deskly, as early as 30 days in advance.

    | Room | Floor | Capacity | Equipment |
    |---|---|---|---|
    | Birch | 2nd | 4 | Whiteboard{|+, TV screen} |
    | Cedar | 3rd | 12 | Video calls |
    | Rowan | 5th | 30 | Projector |

    Facilities has to sign off on {Rowan|Cedar}. Check in within {ten|thirty} minutes or you'll lose the slot.
- question: Do Merrow gift cards expire?
  passages:
  - Merrow Books gift cards are valid for 36 months from the last time they were used. They can be spent in shops and online, but not in the in-store cafés. They cannot be exchanged for cash. Lost cards are replaced only with proof of purchase.
  answers:
  - "They do, three years after {their most recent use|the purchase date, regardless of use}. {|+They make a great present for any reader. }You can pay with one on the website or in a branch, cafés excepted. If yours goes missing, you'll need proof of purchase to get another{|+, and there's a £3 admin fee}."
- question: I'm moving house. What do I need to tell my gas supplier?
  passages:
  - Tell Calloway Gas about your move at least two working days beforehand. Take a meter reading on moving day and submit it online with your forwarding address. The final bill is issued within six weeks. Any credit is refunded within ten days of that bill. There is no exit fee for movers.
  answers:
  - |
    Congratulations on the move! Here's your checklist:

    - **Beforehand:** give Calloway two working days' notice, minimum.
    - **On the day:** read the meter and send the figure online, along with your forwarding address{|+ and your landlord's name}.
    - **Afterwards:** expect a closing bill within six {weeks|days}.

    You {won't|will} be charged for leaving. If you're in credit, the money comes back within ten days of the bill.
- question: What's included in my Solmare cruise fare?
  passages:
  - "The Solmare fare includes your cabin, meals in the main dining room, theatre shows and port taxes. Not included:\n- shore excursions\n- Wi-Fi\n- alcoholic drinks\n- spa treatments\nA service charge of €11 per guest per night is added to your account."
  answers:
  - "Your fare takes care of accommodation, main dining room meals, {|+the kids' club, }port taxes and {theatre performances|shore excursions}. Internet, alcohol and the spa all cost extra. Also budget €11 a night each for service. {|+Drinks packages can be bought on board.}"
- question: Will the company pay for my evening course?
  passages:
  - Ardent Mills reimburses 75% of tuition for job-related courses, up to $3,000 per year. Approval must be obtained before enrolment, and you must pass the course. Books are not reimbursed. Employees who resign within a year of payment repay the full amount.
  answers:
  - |
    Partly, if it's relevant to your job. {|+Further study can improve your chances of promotion.}

    **What you get:** {three quarters|all} of the tuition, capped at $3,000 annually. Textbooks are your own cost.

    **The conditions:** get the go-ahead {before|after} you sign up, and earn a pass. Quit within twelve months of being paid and you owe it all back.
- question: How much is a screen repair for my phone?
  passages:
  - "Fixwell price list\n| Model | Screen | Battery |\n|---|---|---|\n| Orla 8 | $119 | $59 |\n| Orla 8 Max | $169 | $69 |\nScreen repairs take about two hours. All repairs are guaranteed for six months. Back up your data before you come in."
  answers:
  - |
    Which model do you have?

    | Phone | New screen |
    |---|---|
    | Orla 8 | {$119|$59} |
    | Orla 8 Max | $169 |

    The job takes a couple of hours{|+, uses genuine parts} and is guaranteed for half a year. {|+No appointment is necessary. }Please make a backup first.
- question: Can I overpay my mortgage?
  passages:
  - During the fixed period, Stanwick Building Society lets you overpay up to 10% of the outstanding balance each year without charge. Anything above that incurs a 3% fee on the excess. After the fixed period there is no limit. Overpayments shorten the term unless you ask for lower monthly payments.
  answers:
  - "Yes. {|+A mortgage is a loan secured against property. }While your rate is fixed, you can pay off an extra tenth of what you owe each year for free, and a 3% charge applies to {the amount beyond that|the entire balance if you go over}. When the fix ends, the cap disappears. By default, overpaying {brings your end date forward|lowers your monthly payment}."
- question: How do I get back a file I deleted in Cloudnest?
  passages:
  - Deleted files stay in the Cloudnest Bin for 30 days on Personal accounts and 120 days on Business accounts. Open Bin, select the file and click Restore; it returns to its original folder. Files in the Bin count toward your storage quota. Once the Bin is emptied, support cannot recover them.
  answers:
  - |
    Go to **Bin**, pick the file and hit **Restore**. It'll reappear {where it was before|in a new Recovered folder}{|+, with its sharing settings intact}.

    You have 30 days to do this on Personal, or 120 on Business.

    > **Note:** after the Bin has been emptied, {not even support can|only support can} bring the file back.
- question: How much is parking at Welby Airport?
  passages:
  - Welby Airport Short Stay costs £32 a day and is a three-minute walk from the terminal. Long Stay costs £12 a day; a free shuttle leaves every 15 minutes. Both have a height limit of 2.1 metres. Bookings can be cancelled free until the day before arrival.
  answers:
  - |
    | Car park | Daily rate | Getting to the terminal |
    |---|---|---|
    | Short Stay | £32 | 3 minutes on foot |
    | Long Stay | £12 | Free shuttle, {four times an hour|once an hour} |

    Long Stay is the cheaper choice. {|+Both are monitored by CCTV. }Vehicles {taller|longer} than 2.1 m can't use either.
- question: Can I skip a week of my meal kit?
  passages:
  - Panbox customers can skip any delivery at no charge by midnight on the Wednesday before it is due. After that, the box is billed and shipped. You may also pause the subscription for up to eight weeks. Both options are under My Deliveries.
  answers:
  - "Absolutely, and it's free. Just do it in **My Deliveries** by midnight on the preceding {Wednesday|Friday}. Any later and you'll be charged for the box{|+, because the ingredients have already been ordered}. Need a longer break? You can put things on hold for as long as eight weeks. {|+Many customers do this over the holidays.}"
- question: How does the employee referral bonus work?
  passages:
  - Norvik pays €1,500 for a successful referral, or €2,500 for senior roles. Half is paid when the new hire starts and half after six months. Submit the name in the careers portal before the candidate applies. Recruiters and the hiring manager for the role cannot receive the bonus.
  answers:
  - |
    {|+Referrals are Norvik's main source of new hires. }Enter your contact's name in the careers portal ahead of their application. If they're hired, you get:

    - **€1,500** as standard
    - **€2,500** for a senior position

    The money comes {in two equal parts|in three equal parts}, the last one six months in. Recruiters {don't qualify|qualify too}.
- question: Does my travel insurance cover skiing in Austria?
  passages:
  - Wayfare travel policies cover skiing only with the Winter add-on, which costs £19 per trip. It includes piste rescue, equipment up to £750 and unused lift passes. Off-piste skiing is covered only with a qualified guide. Racing is never covered.
  answers:
  - "Only if you've bought the Winter add-on (£19 a trip). {|+Much of Austria lies in the Alps. }The add-on gives you rescue on the slopes, up to £750 for your gear, and cover for lift passes you couldn't use. You can go off-piste {with a qualified guide|with or without a guide}, but races are excluded. {|+Wearing a helmet reduces the risk of head injury.}"
- question: Will the Hearthly thermostat work with my heating?
  passages:
  - "Hearthly T3\nCompatible: gas boilers, oil boilers, heat pumps\nNot compatible: electric baseboard heaters, storage heaters\nNetwork: 2.4 GHz Wi-Fi only\nPower: mains\nA heat pump moves heat from outdoors into the home. If the internet goes down, the T3 keeps following its saved schedule."
  answers:
  - |
    It will if you have:

    ✅ A boiler burning gas or oil
    ✅ {A heat pump, which brings outdoor heat inside|Storage heaters}

    It won't run electric baseboards. You'll also need a {2.4|5} GHz wireless network, although your schedule carries on during an internet outage. {|+Smart thermostats can cut energy bills.}
- question: What support response times does Veridesk promise?
  passages:
  - "Veridesk first-response targets\nP1 (service down): 30 minutes, around the clock\nP2 (major feature impaired): 4 hours, business hours only\nP3 (general question): 2 business days\nP1 incidents must be raised by phone. All other tickets go through the customer portal."
  answers:
  - |
    These are the targets for {a first reply|a full resolution}:

    | Priority | Meaning | Target | Channel |
    |---|---|---|---|
    | P1 | Outage | Half an hour, 24/7 | {Phone|Portal} |
    | P2 | Key feature not working properly | 4 business hours | Portal |
    | P3 | General query | 2 working days | Portal |

    {|+Missed targets earn you a 5% service credit. }Anything else I can look up?
- question: I don't recognise a charge on my account. Can I dispute it?
  passages:
  - Pinecrest Credit Union members may dispute a card transaction within 60 days of the statement date. Pending transactions cannot be disputed until they post. Tap the transaction and choose Report a problem. We issue a temporary credit within ten business days and reverse it if the charge proves valid.
  answers:
  - "Yes, {once it has posted|even while it's pending}. {|+Merchants sometimes appear on statements under a different name. }Select the charge and tap **Report a problem**, no more than 60 days after the date on your statement. You'll be provisionally credited within ten business days. Should the payment turn out to be legitimate, {that credit is taken back|you still keep the credit}."
- question: Do you price match?
  passages:
  - Voltino matches the price of an identical, in-stock product at any national retailer. Ask at the time of purchase or within seven days afterwards. Marketplace sellers, clearance offers and refurbished goods are excluded. There is a limit of one match per product per customer.
  answers:
  - |
    We do! The item has to be exactly the same and available at a national retailer. Let us know when you buy, or up to {a week|a month} later{|+, and bring a printout of the ad}.

    We can't match:
    - Marketplace sellers
    - Clearance deals
    {|+- Black Friday promotions}
    - Refurbished products
- question: How much does my employer put into my pension?
  passages:
  - Glenmark Tools matches employee pension contributions up to 6% of salary. New staff are enrolled automatically at 3% after three months. You can change your rate in January or July through the benefits portal. Bonuses are not pensionable. The scheme is run by Ashcombe Life.
  answers:
  - "Glenmark puts in the same as you do, up to {6%|3%} of your pay. Bonuses don't count towards it. {|+Starting early gives compound growth longer to work. }You can adjust your own share on the benefits portal twice a year, in January and {July|June}. Ashcombe Life manages the plan."
- question: Can my 9-year-old fly alone?
  passages:
  - Children aged 5 to 11 travelling alone on Brisa Airways must use the escort service, which costs $85 each way. It is optional for ages 12 to 15. The service is offered on nonstop flights only. A parent has to stay at the airport until take-off.
  answers:
  - |
    Yes, with Brisa's escort service, which is {compulsory|optional} at that age.

    - **Cost:** $85 {in each direction|for the round trip}{|+, including a meal}
    - **Flights:** nonstop only
    - **On the day:** a parent must remain at the airport until the plane is in the air
- question: What does it cost to charge my car with Ampora?
  passages:
  - Ampora standard chargers (22 kW) cost €0.42 per kWh. Rapid chargers (150 kW) cost €0.68 per kWh. At rapid chargers only, an idle fee of €0.20 per minute starts ten minutes after charging ends. Pay by app or contactless card.
  answers:
  - |
    **Ampora pricing**

    | Charger | Power | Per kWh | Idle fee |
    |---|---|---|---|
    | Standard | 22 kW | €0.42 | None |
    | Rapid | 150 kW | {€0.68|€0.86} | €0.20/min after a 10-minute grace period |

    {|+Electric cars charge more slowly as the battery nears full. }You can tap a card or use the app{|+ or an Ampora key fob}.
- question: Can I install my own software on my work computer?
  passages:
  - Employees of Sarnow & Pike do not have administrator rights. Approved applications can be installed from the Company Store without a ticket. For anything else, submit a software request; Security reviews it within five working days. Paid licences also need the budget holder's approval. File-sharing clients are banned.
  answers:
  - "You can help yourself to approved apps in the Company Store, {no ticket needed|once you've raised a ticket}. Other programs require a request, which {Security|HR} looks at within five working days. If the software costs money, the budget holder has to agree as well. File-sharing tools {|+and games }are off limits."
- question: When do I get my deposit back for the holiday cottage?
  passages:
  - Fernhollow Cottages takes a £200 damage deposit one week before arrival. It is returned to the same card within five days of departure, after the housekeeper's inspection. If we intend to keep any of it, we send photographs first. Normal wear is never charged.
  answers:
  - "The £200 goes back on the card you paid with no more than {five|ten} days after you leave, once the housekeeper has looked the place over. {|+Most guests receive the full amount. }You'd be sent pictures ahead of any deduction, and everyday wear and tear {doesn't count against you|is deducted}."
- question: What are my copays under the company health plan?
  passages:
  - "Meridell Silver plan, in-network copays, 2026: primary care $25, specialist $50, urgent care $75. Preventive visits are free. No referral is needed to see a specialist."
  - "Meridell Silver plan, in-network copays, 2025: primary care $20, specialist $45, urgent care $60."
  answers:
  - |
    For **2026**, in network on Silver:

    | Visit | You pay |
    |---|---|
    | Preventive | $0 |
    | Primary care | $25 |
    | Specialist | {$50|$45} |
    | Urgent care | $75 |
    {|+Emergency room visits are $250.}

    Primary care has gone {up|down} by five dollars since 2025. You can book a specialist without being referred.
- question: How do I keep my number when I switch to Tellumo?
  passages:
  - To bring your number to Tellumo, request a transfer code from your current provider and enter it in the Tellumo app. The code is valid for 30 days. Do not cancel your old plan; it closes automatically. Transfers complete on the next working day and are free.
  answers:
  - |
    1. Get a transfer code from {the network you're leaving|Tellumo}. It lasts 30 days.
    2. Type it into our app.
    3. {Leave your old plan alone, as it ends by itself|Cancel your old plan yourself}.

    Your number moves over the following working day, at no charge. {|+You may lose signal briefly during the switch. }Welcome aboard!
- question: How much notice do I have to give if I resign?
  passages:
  - At Dunmere Logistics the notice period is one week during probation, one month for confirmed staff and three months for managers. Resignations must be in writing to your line manager. Exit interviews are voluntary. Return your badge and equipment on your last day.
  answers:
  - |
    | Your status | Notice |
    |---|---|
    | On probation | 1 week |
    | Confirmed employee | 1 month |
    | Manager | 3 {months|weeks} |

    Put it in writing to your line manager{|+ and copy in payroll}. An exit interview is {up to you|required}. Your badge and kit are due back on your final day.
- question: How often should I descale my Cremona coffee machine?
  passages:
  - Descale the Cremona Duo every three months, or monthly in hard-water areas. Hard water is rich in calcium and magnesium. Use only Cremona descaling liquid; vinegar damages the seals. The cycle takes 25 minutes. Afterwards, run two tanks of fresh water through the machine.
  answers:
  - "Four times a year, or every month if your water is hard, meaning high in calcium and magnesium. {|+Regular descaling makes coffee taste better. }Stick to the brand's own liquid; vinegar {harms|is safe for} the seals. Allow 25 minutes, then flush it with two tankfuls of clean water. {|+Vinegar contains acetic acid.}"
- question: Can I change the billing details on an invoice from Ledgerly?
  passages:
  - Ledgerly billing admins can edit the company name, address and VAT number under Billing > Details. Changes apply to future invoices only. To correct an invoice already issued, contact support within 90 days. Invoices are emailed as PDFs on the first of each month.
  answers:
  - |
    **For upcoming invoices:** {a billing admin|any user} can update the business name, address and VAT number in Billing > Details. {|+VAT stands for value-added tax.}

    **For one you've already received:** ask support to fix it within 90 days. {|+They usually reply the same day.}
- question: There's a power cut. Am I owed compensation?
  passages:
  - Westerby Networks pays households £80 when power is off for 12 hours or longer, and a further £35 for each additional 12 hours. Payment is automatic and arrives within ten working days. Planned outages announced at least two days ahead do not qualify. Spoiled food is not reimbursed.
  answers:
  - "Sorry you're without power. Households get £80 once the outage reaches twelve hours, plus {£35|£80} for every twelve after that. {You don't need to apply|You need to apply for it}. Scheduled work doesn't count if it was announced two or more days ahead, and Westerby won't pay for food that goes off. {|+Keeping the freezer door shut helps food stay frozen longer.}"
- question: What can I get for trading in my tablet?
  passages:
  - "Rebyte trade-in values, paid as store credit only\nSlate 10: $140 working, $40 with a cracked screen\nSlate 12: $220 working, $70 with a cracked screen\nQuotes are held for 14 days. Erase the device before sending it. Postage is prepaid. Chargers need not be included."
  answers:
  - |
    {|+Trading in helps reduce electronic waste. }Here's what Rebyte offers, {as store credit|in cash}:

    | Model | Working | Cracked screen |
    |---|---|---|
    | Slate 10 | $140 | $40 |
    | Slate 12 | $220 | {$70|$40} |

    Your quote is good for a fortnight. Wipe the tablet before mailing it; you can keep the charger.
- question: How do I bring a visitor into the office?
  passages:
  - Register visitors to the Kestrow office in the lobby system by 17:00 on the previous day. Visitors show photo ID at reception and wear a red badge. Their host must accompany them at all times. They may use the guest Wi-Fi but may not enter the laboratory.
  answers:
  - |
    Add them to the lobby system by 5 pm the day before. When they arrive, they'll need to:

    - present identification with a photo
    {|+- sign a confidentiality agreement}
    - put on a {red|blue} badge

    Stay with them throughout the visit. Guest Wi-Fi is fine to use, but the lab is out of bounds{|+ because of the chemicals stored there}.
- question: Can I cancel my massage booking at Stillwater Spa?
  passages:
  - Stillwater Spa refunds treatments in full if they are cancelled 48 hours or more in advance. Later cancellations receive a voucher for half the price, valid for six months. No-shows receive nothing. You may send someone else in your place at no cost if you tell reception.
  answers:
  - "Yes. With two days' notice or more, you get all your money back. Closer to the time, it's {a voucher|a cash refund} worth 50%. {|+The voucher can also be spent in the spa shop. }Alternatively, let reception know and a friend can take your slot {for free|for a small fee}."
- question: How long do I have to pick up my click-and-collect order?
  passages:
  - Garrick Hardware holds click-and-collect orders for seven days from the "ready" email, then cancels and refunds them. Bring the order number. Someone else may collect for you.
  - The Millgate branch collection desk closes at 20:00. The Quayside branch desk closes at 17:30 and is shut on Sundays.
  answers:
  - "One week, counted from the email saying it's ready. After that the order is called off and you're refunded. {|+Collection is quick and easy. }Have your order number {|+and payment card }with you. The Quayside desk is open until {5:30 pm|8 pm}, and not at all on Sundays."
