package dev.wits.bench.walking;

/** What a worker can do, on arriving at a site for it. Each is an action of that name. */
enum Job {
    TAKE_AXE,
    CHOP,
    GATHER,
    DELIVER,
    PICK_BERRIES,
    EAT,
    FILL_CUP,
    SIP,
    DRINK;

    private static final int USES_OF_AN_AXE = 3;

    void perform(Worker worker) {
        switch (this) {
            case TAKE_AXE -> worker.axeUses = USES_OF_AN_AXE;
            case CHOP -> {
                worker.axeUses--;
                worker.hasLog = true;
            }
            case GATHER -> worker.hasLog = true;
            case DELIVER -> {
                worker.hasLog = false;
                worker.logsDelivered++;
            }
            case PICK_BERRIES -> worker.hasFood = true;
            case EAT -> worker.eat();
            case FILL_CUP -> worker.hasWater = true;
            case SIP, DRINK -> worker.drink();
        }
    }
}
