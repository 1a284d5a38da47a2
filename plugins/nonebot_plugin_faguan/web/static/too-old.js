document.getElementById("page").textContent = "这个浏览器太旧了，请复制链接，换一个浏览器打开。";
