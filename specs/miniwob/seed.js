// Starts the episode named by `?seed=N`, and posts the page's own verdict to the ledger.
// The pages themselves are served as the `miniwob` package ships them.
addEventListener("load", () => {
  Math.seedrandom(Number(new URLSearchParams(location.search).get("seed")));
  core.EPISODE_MAX_TIME = 30 * 60 * 1000;

  const endEpisode = core.endEpisode;
  core.endEpisode = (reward, ...rest) => {
    // Synchronous, so that the verdict is in the ledger before the page shows that it is over.
    const request = new XMLHttpRequest();
    request.open("POST", "ledger", false);
    request.send(JSON.stringify({ reward }));
    endEpisode(reward, ...rest);
  };
  core.startEpisodeReal();
});
